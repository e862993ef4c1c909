import { MATCH_VERSION } from "@hinoki-go/rules/match";
import type { OnlineGameInfo } from "../../api/games.js";
import { api, json } from "./request.js";

/** An online game, by its id or `featured`. */
export function fetchGame(id: string): Promise<OnlineGameInfo> {
  const query = { matchVersion: `${MATCH_VERSION}` };
  return json(api.games[":id"].$get({ param: { id: encodeURIComponent(id) }, query }));
}
