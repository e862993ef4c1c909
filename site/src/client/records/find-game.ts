import type { Color } from "@hinoki-go/rules";
import { readSgfText, writeSgf } from "@hinoki-go/rules/sgf";
import { recordOf } from "../../api/game-file.js";
import { session } from "../account/session.js";
import { loadDraft } from "../board/drafts.js";
import { fetchGame } from "../requests/game.js";
import { api, RequestError } from "../requests/request.js";
import { loadLocalGame, type LocalGame } from "./local-games.js";

export interface Found {
  sgf?: string;
  /** The side that the person at this device played, if just one. */
  color?: Color;
  problem?: "missing" | "unavailable" | "unreachable";
}

/** As `findNamed`. `own` is a puzzle of the player's, whose copy of the game stands in where the game is not to be had. */
export async function findGame(query: URLSearchParams): Promise<Found> {
  const [found, own] = [await findNamed(query), query.get("own")];
  if (found.sgf || !own) return found;
  const kept = (await import("../training/own-puzzles.js")).gameOfOwnPuzzle(own);
  return kept ?? { problem: found.problem ?? "missing" };
}

/**
 * The record that `game`, `study`, `local` or `draft` in an address names, and of a collection the `record`th game.
 * An online game is given only once it has ended.
 */
async function findNamed(query: URLSearchParams): Promise<Found> {
  const [local, online] = [query.get("local"), query.get("game")];
  const draft = query.get("draft");
  if (local || draft) {
    const kept: Partial<LocalGame> | undefined = await (local ? loadLocalGame(local) : loadDraft(draft!));
    if (!kept?.sgf) return { problem: "missing" };
    const one = query.has("record") && readSgfText(kept.sgf)[Number(query.get("record")) - 1];
    return { sgf: one ? writeSgf(one) : kept.sgf, color: kept.computer?.color };
  }
  const study = query.get("study");
  if (!online && !study) return {};
  try {
    if (study) {
      const file = await api.studies[":id"].sgf.$get({ param: { id: encodeURIComponent(study) } });
      return { sgf: await file.text() };
    }
    const game = await fetchGame(online!);
    if (game.status !== "finished") return { problem: "unavailable" };
    const color = (["black", "white"] as const).find((each) => game[each].id === session.player?.id);
    return { sgf: writeSgf(recordOf(game, game.events, location.origin)), color };
  } catch (error) {
    return {
      problem: error instanceof RequestError && error.problem === "not-found" ? "unavailable" : "unreachable",
    };
  }
}
