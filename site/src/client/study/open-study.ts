import { studyListText } from "../../language/en/study-list.js";
import { ensurePlayer } from "../account/session.js";
import { translate } from "../language.js";
import { navigate } from "../navigation.js";
import type { Attempt } from "../requests/attempt.js";
import { api, json } from "../requests/request.js";

/** Makes a study of a record, which opens at a node's place in the file, and goes there. Throws a `RequestError`. */
export async function openStudy(sgf: string, node = 0): Promise<void> {
  await ensurePlayer();
  const { id } = await json(api.studies.$post({ json: { sgf, node } }));
  navigate(`/study/${id}`);
}

/** Why a study was not made. */
export function openingProblem(attempt: Attempt): unknown {
  return attempt.feedback(undefined, translate(studyListText).problems);
}
