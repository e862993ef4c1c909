/** Every way in which the site refuses a request: its HTTP status, and an explanation for developers. */
export const PROBLEMS = {
  invalid: [400, "The request is not what this route takes."],
  "bad-name": [400, "A name has 2 to 20 letters or digits, with single spaces, dots, - or _ between them."],
  "bad-password": [400, "A password has 8 to 200 characters."],
  "unknown-push-service": [400, "The endpoint is not an https address of a known push service."],
  "no-session": [401, "Log in, or become a guest, first."],
  "wrong-password": [401, "The name or the password is wrong."],
  unsigned: [401, "The request does not carry a valid signature."],
  "other-origin": [403, "Changes must come from the site's own origin."],
  banned: [403, "This account is banned."],
  "not-the-owner": [403, "Only the study's owner may do this."],
  "not-found": [404, "There is no such thing here."],
  "name-taken": [409, "Somebody already has this name."],
  "already-secured": [409, "This account already has a password."],
  "already-rated": [409, "Strength can only be declared before the first rated game."],
  "too-many": [409, "The account already holds as many of these as it may."],
  "too-large": [413, "The request is too large."],
  "too-fast": [429, "Too many requests. Wait a moment."],
  failed: [500, "The site failed. Its log says why."],
  unavailable: [503, "The site cannot do this right now, and nothing was changed. Try again."],
} as const;

export type ApiProblem = keyof typeof PROBLEMS;

/** The body of a refusal. */
export interface ProblemBody {
  error: ApiProblem;
  message: string;
}
