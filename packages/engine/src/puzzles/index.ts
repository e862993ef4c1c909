import { formatPoint, Game, parsePoint, Position, type Point } from "@hinoki-go/rules";

export { capturePuzzleIds, loadCapturePuzzle, type CaptureIdea, type CapturePuzzle } from "./capturing.js";

/** Each level is a download of its own. */
const LEVELS = [
  { count: 150, load: () => import("./levels/level-1.js") },
  { count: 150, load: () => import("./levels/level-2.js") },
  { count: 150, load: () => import("./levels/level-3.js") },
  { count: 150, load: () => import("./levels/level-4.js") },
  { count: 150, load: () => import("./levels/level-5.js") },
];

export interface ShippedPuzzle {
  /** The position, with Black to play. */
  readonly game: Game;
  readonly goal: "kill" | "live";
  /** The chain to kill or to save. */
  readonly marked: readonly Point[];
  /** Where the fight is: empty points, and the stones that can be captured. */
  readonly region: readonly Point[];
}

/** The ids of the life-and-death puzzles, a list for each level, from `"1-1"` on. An id never changes its puzzle. */
export function puzzleIds(): string[][] {
  return LEVELS.map(({ count }, level) =>
    Array.from({ length: count }, (_, index) => `${level + 1}-${index + 1}`),
  );
}

/** Downloads a life-and-death puzzle. Gives `undefined` for an unknown id. */
export async function loadShippedPuzzle(id: string): Promise<ShippedPuzzle | undefined> {
  const [, level, number] = /^(\d)-([1-9]\d*)$/.exec(id) ?? [];
  const entry = (await LEVELS[Number(level) - 1]?.load())?.default[Number(number) - 1];
  return entry === undefined ? undefined : readEntry(entry);
}

/**
 * An entry is a part of a 19×19 board: its top left point, then its rows. `X` is Black and `O` White, and `#` or
 * `@` is one stone of the black or white target. `.` is an empty point of the region, and `-` any other.
 */
function readEntry(entry: string): ShippedPuzzle {
  const [corner, diagram] = entry.split(" ") as [string, string];
  const empty = Position.empty(19);
  const { x, y } = parsePoint(corner, empty);
  const pointsOf = (signs: string): Point[] =>
    diagram
      .split("/")
      .flatMap((row, down) =>
        [...row].flatMap((sign, across) =>
          signs.includes(sign) ? formatPoint(x + across, y + down, empty) : [],
        ),
      );
  const position = empty.edit({ black: pointsOf("X#"), white: pointsOf("O@") });
  const goal = diagram.includes("#") ? "live" : "kill";
  const open = pointsOf(".");
  const intruders = pointsOf(goal === "live" ? "O" : "X").filter((stone) =>
    position.chain(stone)!.liberties.every((liberty) => open.includes(liberty)),
  );
  return {
    game: Game.start({ setup: position }),
    goal,
    marked: position.chain(pointsOf("#@")[0]!)!.stones,
    region: [...open, ...pointsOf(goal === "live" ? "X#" : "O@"), ...intruders],
  };
}
