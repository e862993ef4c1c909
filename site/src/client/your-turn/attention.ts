// Which of a player's games ask for attention, and how. The elements only put this into words.
import type { EndedGame, OpenGame, OpenGames } from "../../api/games.js";

export type WaitsBy = "seeking" | "posted";

/** A search for a quick game or a live open challenge, as the other pages know of it. */
export type OpponentSearch = { by: WaitsBy; stop(): void } | { found: string };

export type ListedAs =
  | NonNullable<OpenGame["news"]>
  | "live"
  | "live-set-up"
  | "challenged"
  | "challenging"
  | "your-turn"
  | "their-turn";

export type Bar =
  { kind: "running" | "found" | "live-set-up"; game: OpenGame } | { kind: WaitsBy; stop(): void };

/** In a live set-up that both came to of their own will, the site follows nobody's turn. */
export function stateOf(game: OpenGame | EndedGame): ListedAs {
  if (!("status" in game)) return game.news;
  if (game.status === "set-up") {
    if (game.yourTurn) return "challenged";
    return game.live && !game.theirTurn ? "live-set-up" : "challenging";
  }
  if (game.live) return "live";
  return game.news ?? (game.yourTurn ? "your-turn" : "their-turn");
}

/** The games in which the player has something to do. */
export function waitingGames({ games, ended }: OpenGames): (OpenGame | EndedGame)[] {
  return [
    ...games.filter(({ yourTurn }) => yourTurn),
    ...ended.filter(({ news }) => news === "rematch-offered"),
  ];
}

/** The header leads to what waits for the player, or else to what they have yet to read. */
export function badgeOf(
  open: OpenGames,
): { label: "yourTurn" | "news"; count: number; href: string } | undefined {
  const waiting = waitingGames(open);
  const all = new Set([...waiting, ...open.ended]);
  if (all.size === 0) return undefined;
  const href = all.size === 1 ? `/game/${[...all][0].id}` : "/games";
  return waiting.length > 0
    ? { label: "yourTurn", count: waiting.length, href }
    : { label: "news", count: all.size, href };
}

/** What stands above the page at `path`. */
export function barOf(games: OpenGame[], search: OpponentSearch | undefined, path: string): Bar | undefined {
  const isShowing = ({ id }: OpenGame): boolean => path === `/game/${id}`;
  const running = games.find((game) => stateOf(game) === "live");
  // The featured game may turn out to be the player's own.
  if (running)
    return isShowing(running) || path === "/game/featured" ? undefined : { kind: "running", game: running };
  if (search && "stop" in search && path !== "/lobby") return { kind: search.by, stop: search.stop };
  const found = games.find(({ id }) => search && "found" in search && id === search.found);
  if (found && !isShowing(found)) return { kind: "found", game: found };
  const setUps = games.filter((game) => stateOf(game) === "live-set-up");
  const newest = setUps.at(-1);
  return newest && !setUps.some(isShowing) ? { kind: "live-set-up", game: newest } : undefined;
}
