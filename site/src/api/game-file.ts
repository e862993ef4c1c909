import { DELETED_NAME, foldMatch, matchToRecord, type MatchEvent } from "@hinoki-go/rules/match";
import type { SgfNode } from "@hinoki-go/rules/sgf";
import type { FinishedGame } from "./games.js";
import type { Player } from "./players.js";

const nameOf = ({ name }: Player): string | undefined => (name === DELETED_NAME ? undefined : name);

/** A finished online game as a record. `origin` is the site's, and `utcOffset` as for `matchToRecord`. */
export function recordOf(
  { id, black, white }: FinishedGame,
  events: MatchEvent[],
  origin: string,
  utcOffset?: number,
): SgfNode {
  const players = {
    black: nameOf(black),
    white: nameOf(white),
    blackRank: black.rank,
    whiteRank: white.rank,
  };
  return matchToRecord(foldMatch(events), { ...players, place: `${origin}/game/${id}` }, utcOffset);
}
