import { writeSgf } from "@hinoki-go/rules/sgf";
import { recordOf } from "../../api/game-file.js";
import { loadDraft } from "../board/drafts.js";
import { api, json, RequestError } from "../requests/request.js";
import { loadLocalGame } from "./local-games.js";

export type Found = { sgf?: string; problem?: "missing" | "unavailable" | "unreachable" };

/** The record that `game`, `local` or `draft` in an address names. An online game is given only once it has ended. */
export async function findGame(query: URLSearchParams): Promise<Found> {
  const [local, online] = [query.get("local"), query.get("game")];
  const draft = query.get("draft");
  if (local || draft) {
    const sgf = (await (local ? loadLocalGame(local) : loadDraft(draft!)))?.sgf;
    return sgf ? { sgf } : { problem: "missing" };
  }
  if (!online) return {};
  try {
    const game = await json(api.games[":id"].$get({ param: { id: encodeURIComponent(online) } }));
    if (game.status !== "finished") return { problem: "unavailable" };
    return { sgf: writeSgf(recordOf(game, game.events, location.origin)) };
  } catch (error) {
    return {
      problem: error instanceof RequestError && error.problem === "not-found" ? "unavailable" : "unreachable",
    };
  }
}
