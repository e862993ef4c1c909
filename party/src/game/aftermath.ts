// After a game or a set-up has ended: the rematch, and what a player who was away has yet to learn.
import { opponent, type Color } from "@hinoki-go/rules";
import type { News } from "../protocol/site-requests.js";
import { playerIds, type GameDetails, type GameRoomState, type Rematch } from "./game-details.js";

export function isOver({ details, match }: GameRoomState): boolean {
  return details.setUp.status === "cancelled" || match?.result !== undefined;
}

/**
 * The wish for a rematch after a player has spoken. Once both have wanted it, it stands, as the game `id`.
 * Without an id it cannot start now, because the other has left, and a yes becomes a new offer.
 */
export function decideRematch(rematch: Rematch = {}, color: Color, want: boolean, id?: string): Rematch {
  if (rematch.game) return rematch;
  const isAnswer = rematch.offeredBy === opponent(color);
  if (want) return id && isAnswer ? { ...rematch, game: id } : { offeredBy: color };
  return isAnswer ? { declinedBy: color } : { declinedBy: rematch.declinedBy };
}

export function withRematch(details: GameDetails, rematch: Rematch): GameDetails {
  const { aftermath, players } = details;
  if (!aftermath || !players) return { ...details, rematch };
  const { declinedBy } = rematch;
  const isNewNo = declinedBy && declinedBy !== details.rematch?.declinedBy;
  const unseen = isNewNo ? [players[opponent(declinedBy)].id] : aftermath.unseen;
  return { ...details, rematch, aftermath: { unseen, changes: aftermath.changes + 1 } };
}

/** The details once those who are here have seen how things stand. The same if that is nothing new. */
export function withSeen(state: GameRoomState, isHere: (player: string) => boolean): GameDetails {
  const { details } = state;
  if (!details.listed || !isOver(state)) return details;
  const { aftermath, setUp } = details;
  const unseen = (aftermath?.unseen ?? playerIds(details)).filter(
    (id) => !isHere(id) && id !== setUp.cancelledBy,
  );
  if (unseen.length === aftermath?.unseen.length) return details;
  const changes = aftermath ? aftermath.changes + 1 : Number(unseen.length > 0 || !!details.rematch);
  return { ...details, aftermath: { unseen, changes } };
}

export function newsAfterEnd({ setUp, players, rematch = {}, aftermath }: GameDetails): News[] {
  const unseen = aftermath?.unseen ?? [];
  if (!players) {
    // A challenge that is withdrawn or lapses is news only to someone who wanted the game.
    const keen = setUp.seats.filter(
      ({ accepts, player }, index) => (accepts || index === 0) && unseen.includes(player.id),
    );
    return keen.map(({ player }) => ({
      player: player.id,
      about: setUp.cancelledBy ? "called-off" : "expired",
    }));
  }
  return (["black", "white"] as const).flatMap((color): News[] => {
    const player = players[color].id;
    if (rematch.offeredBy === opponent(color) && !rematch.game) return [{ player, about: "rematch-offered" }];
    if (!unseen.includes(player)) return [];
    return [{ player, about: rematch.declinedBy === opponent(color) ? "rematch-declined" : "ended" }];
  });
}
