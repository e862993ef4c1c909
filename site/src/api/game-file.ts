import { DELETED_NAME, foldMatch, matchToRecord, type MatchEvent } from "@hinoki-go/rules/match";
import { writeSgf } from "@hinoki-go/rules/sgf";
import type { FinishedGame } from "./games.js";
import type { Player } from "./players.js";

const nameOf = ({ name }: Player): string | undefined => (name === DELETED_NAME ? undefined : name);

/** A finished online game as SGF. `origin` is the site's. */
export function sgfOf({ id, black, white }: FinishedGame, events: MatchEvent[], origin: string): string {
  const players = {
    black: nameOf(black),
    white: nameOf(white),
    blackRank: black.rank,
    whiteRank: white.rank,
  };
  return writeSgf([matchToRecord(foldMatch(events), { ...players, place: `${origin}/game/${id}` })]);
}
