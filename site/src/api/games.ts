import type { News, OnlineTerms } from "@hinoki-go/party/protocol";
import type { Color, Point } from "@hinoki-go/rules";
import type { MatchEvent, Result } from "@hinoki-go/rules/match";
import type { Player } from "./players.js";

/** What a game that counted did for one player. */
export interface Gains {
  /** The changes, which are negative for the loser. */
  points: number;
  eloChange: number;
  taler: number;
  /** Elo and rank afterwards. */
  elo: number;
  rank: string;
}

type Settlement = { counted: false } | ({ counted: true } & Record<Color, Gains>);

interface StartedGame extends Record<Color, Player> {
  id: string;
  terms: OnlineTerms;
  startedAt: number;
}

export interface FinishedGame extends StartedGame {
  status: "finished";
  endedAt: number;
  moves: number;
  result: Result;
  settlement: Settlement;
  /** The last position: see `pictureOf`. */
  picture: string;
  /** Left out of lists, unless they are asked for. */
  events?: MatchEvent[];
}

/** A game as anyone may see it. Its players have the Elo and rank with which they began. */
export type OnlineGameInfo =
  | { id: string; status: "set-up" | "cancelled"; socket: string }
  | (StartedGame & { status: "running"; socket: string })
  | (FinishedGame & { socket: string; events: MatchEvent[] });

/** A player's finished games, newest first. */
export interface GameList {
  games: FinishedGame[];
  /** Pass it as `before` for the next page. Missing on the last. */
  next?: string;
}

/** A game of the asking player that has not ended. */
export interface OpenGame {
  id: string;
  status: "set-up" | "running";
  terms: OnlineTerms;
  opponent: Player;
  color?: Color;
  /** Not by correspondence. The site does not follow whose turn it is in such a game. */
  live: boolean;
  /** The game waits for the player: for a move, a count, an answer to its terms, or to the offer in `news`. */
  yourTurn: boolean;
  theirTurn: boolean;
  news?: News["about"];
  moves: number;
  deadline?: number;
}

/** A correspondence game or challenge that is over, and of which the player has something to see or answer. */
export interface EndedGame extends Pick<OpenGame, "id" | "terms" | "opponent"> {
  news: News["about"];
}

export interface OpenGames {
  games: OpenGame[];
  ended: EndedGame[];
}

/** What the start page shows of the site as it is now. */
export interface Happening {
  /** How many people are here, and the strongest few. */
  people: { count: number; strongest: Player[] };
  /** The featured game, while one runs. See `pictureOf`. */
  game?: Omit<StartedGame, "startedAt"> & { picture: string; moves: number; lastMove?: Point };
}

/** What a push message holds. */
export interface Notice {
  title: string;
  body: string;
  /** The page to open, which is also the notification's tag. */
  path: string;
}
