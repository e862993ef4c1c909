import { Arguments } from "./arguments.js";
import { GTP_COMMANDS } from "./commands.js";
import { type GtpRequest, MOST_CHARACTERS } from "./reader.js";
import type { Session } from "./session.js";

/** Carries out a command, and gives its whole response, with the empty line that ends it. Never throws. */
export async function answer(session: Session, { id, name, args, isTooLong }: GtpRequest): Promise<string> {
  try {
    if (isTooLong) throw new Error(`the command is longer than ${MOST_CHARACTERS} characters`);
    if (!Object.hasOwn(GTP_COMMANDS, name)) throw new Error("unknown command");
    return `=${id} ${(await GTP_COMMANDS[name](session, new Arguments(args))) ?? ""}\n\n`;
  } catch (error) {
    // A message may quote a file, and an empty line in it would end the response early.
    return `?${id} ${(error as Error).message.replace(/\s+/g, " ")}\n\n`;
  }
}
