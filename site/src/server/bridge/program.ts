import type { Point } from "@hinoki-go/rules";
import type { Match } from "@hinoki-go/rules/match";

/** What plays behind the bridge. It is asked one thing at a time, and starts itself when it is asked. */
export interface Program {
  /** Resolves to its name, once it is ready to play. */
  start(): Promise<string>;
  /** A move for the side to play, whose clock has `left()` milliseconds. The bridge checks that it is legal. */
  move(match: Match, left: () => number): Promise<string>;
  /** Undefined if it has no opinion. */
  deadStones(match: Match): Promise<Point[] | undefined>;
  /** Ends it at once, whatever it is doing. */
  stop(): void;
}

export class ProgramFault extends Error {
  constructor(
    readonly kind: "crashed" | "hung" | "illegal" | "refused",
    message: string,
  ) {
    super(message);
  }
}

/** The work's result. If it fails or takes longer than `limit`, the program is stopped, and the error is a fault. */
export async function supervised<Result>(
  program: Program,
  limit: number,
  work: () => Promise<Result>,
): Promise<Result> {
  let timer: NodeJS.Timeout | undefined;
  const silence = new Promise<never>((_, reject) => {
    timer = setTimeout(
      () => reject(new ProgramFault("hung", `It gave no answer in ${Math.round(limit / 1000)} s.`)),
      limit,
    );
  });
  try {
    return await Promise.race([work(), silence]);
  } catch (error) {
    program.stop();
    throw error instanceof ProgramFault ? error : new ProgramFault("crashed", String(error));
  } finally {
    clearTimeout(timer);
  }
}
