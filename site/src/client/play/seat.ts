import { DELETED_NAME, isLive } from "@hinoki-go/rules/match";
import type { OnlineGameInfo } from "../../api/games.js";

/** The opponent of someone who plays in this game. A spectator has none. */
function opponentOf(
  game: OnlineGameInfo | undefined,
  viewerId: string | undefined,
): { id: string; name: string } | undefined {
  if (!game || !("black" in game) || !viewerId) return undefined;
  return game.black.id === viewerId ? game.white : game.white.id === viewerId ? game.black : undefined;
}

/** Whom the game's page offers to mute, or to hear again. */
export function mutableOpponent(
  game: OnlineGameInfo | undefined,
  viewerId: string | undefined,
): { id: string; name: string } | undefined {
  const opponent = opponentOf(game, viewerId);
  return opponent?.name === DELETED_NAME ? undefined : opponent;
}

/** Whether leaving the page can lose the viewer this game. */
export function isAtStake(
  game: OnlineGameInfo | undefined,
  viewerId: string | undefined,
): game is OnlineGameInfo & { status: "running" } {
  return game?.status === "running" && isLive(game.terms) && !!opponentOf(game, viewerId);
}
