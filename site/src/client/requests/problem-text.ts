import { requestText } from "../../language/en/requests.js";
import { translate } from "../language.js";
import { RequestError } from "./request.js";

/** Why a request failed, in the visitor's language. */
export function problemText(error: unknown): string {
  const text: Record<string, string> = translate(requestText);
  return (error instanceof RequestError && text[error.problem]) || text.failed;
}
