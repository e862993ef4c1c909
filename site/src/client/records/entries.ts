// Online and local games in the one shape that lists and downloads need.
import type { Color } from "@hinoki-go/rules";
import type { Result } from "@hinoki-go/rules/match";
import type { FinishedGame, Gains, GameList } from "../../api/games.js";
import { entriesText } from "../../language/en/records.js";
import { translate } from "../language.js";
import { api, json } from "../requests/request.js";
import { describeTerms, levelNames } from "./game-text.js";
import type { LocalGame } from "./local-games.js";

export interface Entry {
  id: string;
  replayPath: string;
  reviewPath: string;
  boardPath: string;
  endedAt: number;
  picture: string;
  opponent: { name: string; rank: string };
  /** The color of the player whose list it is. None for two at one device. */
  color?: Color;
  terms: string;
  result: Result;
  gains?: Gains;
  /** Where the site has the record, or the record itself. */
  sgf: { path: string } | { text: string };
}

export function fetchGames(
  name: string,
  { limit, before, events }: { limit: number; before?: string; events?: true },
): Promise<GameList> {
  const query = { limit: String(limit), before, events: events && ("true" as const) };
  return json(api.players[":name"].games.$get({ param: { name: encodeURIComponent(name) }, query }));
}

export function onlineEntry(game: FinishedGame, playerId: string): Entry {
  const { id, black, white, endedAt, picture, result, settlement, terms } = game;
  const color = black.id === playerId ? "black" : "white";
  const tooShort = terms.kind === "rated" && result.winner && !settlement.counted;
  return {
    ...{ id, endedAt, picture, color, result },
    replayPath: `/game/${id}`,
    reviewPath: `/review?game=${id}`,
    boardPath: `/board?game=${id}&move=last`,
    opponent: color === "black" ? white : black,
    terms: tooShort
      ? `${describeTerms({ ...terms, kind: undefined })} · ${translate(entriesText).tooShort}`
      : describeTerms(terms),
    gains: settlement.counted ? settlement[color] : undefined,
    sgf: { path: `/api/games/${id}/sgf?utcOffset=${-new Date(game.startedAt).getTimezoneOffset()}` },
  };
}

export function localEntry(game: LocalGame): Entry {
  const { id, endedAt, picture, result, computer, sgf } = game;
  const text = translate(entriesText);
  return {
    ...{ id, endedAt, picture, color: computer?.color, result },
    replayPath: `/games/local/${encodeURIComponent(id)}`,
    reviewPath: `/review?local=${encodeURIComponent(id)}`,
    boardPath: `/board?local=${encodeURIComponent(id)}&move=last`,
    opponent: computer
      ? { name: text.computer, rank: computer.rank ?? levelNames()[computer.level] }
      : { name: text.together, rank: "" },
    terms: describeTerms(game),
    sgf: { text: sgf },
  };
}
