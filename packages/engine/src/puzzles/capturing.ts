import { allPoints, formatPoint, Game, Position, type Point } from "@hinoki-go/rules";

const COUNT = 250;

export type CaptureIdea = "atari" | "double atari" | "ladder" | "net" | "snapback" | "capturing race";

/** A puzzle on 9×9 in which Black is to capture the marked chain, or one of two. */
export interface CapturePuzzle {
  /** The position, with Black to play. */
  readonly game: Game;
  readonly goal: "kill";
  readonly marked: readonly Point[];
  /** The whole board. */
  readonly region: readonly Point[];
  readonly idea: CaptureIdea;
}

/** The ids of the capturing puzzles, which are level 0: from `"0-1"` on, the easiest first. */
export function capturePuzzleIds(): string[] {
  return Array.from({ length: COUNT }, (_, index) => `0-${index + 1}`);
}

/** Downloads a capturing puzzle. Gives `undefined` for an unknown id. */
export async function loadCapturePuzzle(id: string): Promise<CapturePuzzle | undefined> {
  const index = capturePuzzleIds().indexOf(id);
  return index < 0 ? undefined : readEntry((await import("./levels/level-0.js")).default[index]);
}

/** An entry is the idea, then the rows from the top. `X` is Black and `O` White, and `@` is a stone of a marked chain. */
function readEntry(entry: string): CapturePuzzle {
  const [idea, diagram] = entry.split(":") as [CaptureIdea, string];
  const rows = diagram.split("/").map((row) => row.padEnd(9, "."));
  const position = Position.fromDiagram(rows.join("\n").replace(/@/g, "O"));
  const marked = rows.flatMap((row, y) =>
    [...row].flatMap((sign, x) => (sign === "@" ? position.chain(formatPoint(x, y, position))!.stones : [])),
  );
  return { game: Game.start({ setup: position }), goal: "kill", marked, region: allPoints(position), idea };
}
