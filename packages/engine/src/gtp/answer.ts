import { Arguments } from "./arguments.js";
import { GTP_COMMANDS } from "./commands.js";
import { type GtpRequest, MOST_CHARACTERS, readRequests } from "./reader.js";
import type { Session } from "./session.js";

type WriteText = (text: string) => void;

/**
 * Carries out a command, and gives its response, with the empty line that ends it. The lines of an analysis go to
 * `write` before that, as they come. Never throws.
 */
export async function answer(
  session: Session,
  { id, name, args, isTooLong }: GtpRequest,
  write: WriteText = () => undefined,
): Promise<string> {
  let unwrittenHead = `=${id}\n`;
  try {
    if (isTooLong) throw new Error(`the command is longer than ${MOST_CHARACTERS} characters`);
    if (!Object.hasOwn(GTP_COMMANDS, name)) throw new Error("unknown command");
    const response = await GTP_COMMANDS[name](session, new Arguments(args));
    if (typeof response !== "function") return `=${id} ${response ?? ""}\n\n`;
    await response((line) => {
      write(`${unwrittenHead}${line}\n`);
      unwrittenHead = "";
    });
    return `${unwrittenHead}\n`;
  } catch (error) {
    // A message may quote a file, and an empty line in it would end the response early.
    const message = (error as Error).message.replace(/\s+/g, " ");
    return unwrittenHead ? `?${id} ${message}\n\n` : `${message}\n\n`;
  }
}

/** Answers commands in their order, until "quit" or the end. Any new line, even an empty one, stops an analysis. */
export async function converse(
  session: Session,
  chunks: AsyncIterable<string>,
  write: WriteText,
): Promise<void> {
  let answering = Promise.resolve();
  const finishAnswer = (): Promise<void> => {
    session.interrupt();
    return answering;
  };
  async function* watched(): AsyncGenerator<string> {
    for await (const chunk of chunks) {
      if (chunk.includes("\n")) await finishAnswer();
      yield chunk;
    }
  }
  for await (const request of readRequests(watched())) {
    await finishAnswer();
    answering = answer(session, request, write).then(write);
    if (request.name === "quit") break;
  }
  await finishAnswer();
}
