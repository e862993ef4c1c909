import { allPoints, Game, neighbors, parsePoint, Position, type Color } from "@hinoki-go/rules";
import type { Random } from "../../board/index.js";
import { cellsOf } from "../cells/grid.js";
import type { Problem, Work } from "../problem.js";

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

export function drawn(diagram: string, toPlay: Color = "black") {
  return Game.start({ setup: Position.fromDiagram(diagram), toPlay });
}

const SIZE = { width: 9, height: 7 };
const POINTS = allPoints(SIZE).map((point) => ({ point, ...parsePoint(point, SIZE) }));

/** A black group around a random eye space at the edge, with flaws and white stones in it, and at most so many cells. */
export function randomProblem(random: Random, cells: number): Problem {
  const pick = <Item>(items: Item[]) => items[random.below(items.length)];
  for (;;) {
    const space = [pick(["A1", "A1", "D1"])];
    for (const wanted = Math.max(3, cells - random.below(4)); space.length < wanted;) {
      const next = pick(neighbors(pick(space), SIZE));
      if (!space.includes(next) && /^[A-F][123]$/.test(next) && (next[1] === "1" || random.below(2)))
        space.push(next);
    }
    const inner = POINTS.filter(({ point }) => space.includes(point));
    const ring = POINTS.filter(({ x, y }) =>
      inner.some((at) => Math.abs(at.x - x) < 2 && Math.abs(at.y - y) < 2),
    )
      .map(({ point }) => point)
      .filter((point) => !space.includes(point) && random.below(9));
    const gaps = random.below(3) ? [] : [pick(ring.flatMap((point) => neighbors(point, SIZE)))];
    const position = Position.empty(SIZE)
      .edit({ white: allPoints(SIZE).filter((point) => point !== "J7") })
      .edit({ empty: [...space, ...gaps], black: ring })
      .edit({ black: space.filter(() => !random.below(9)) })
      .edit({ white: space.filter(() => !random.below(4)) });
    const region = [...space, ...ring];
    const problem = { position, target: pick(ring), region };
    const { inner: open, fringe } = cellsOf(problem);
    const breathes = [problem.target, ...open].every(
      (point) => position.chain(point)?.liberties.length !== 0,
    );
    const walls = region
      .flatMap((point) => neighbors(point, SIZE))
      .filter((point) => position.at(point) && !region.includes(point));
    const stands = () => {
      const wall = new Set(position.chain("H7")!.stones);
      return walls.every((point) => wall.has(point));
    };
    if (breathes && open.length + fringe.length <= cells && stands()) return problem;
  }
}

/** The bottom left corner of a 13×13 board. */
export function corner(diagram: string): Position {
  const rows = diagram
    .trim()
    .split("\n")
    .map((row) => row.replace(/ /g, "").padEnd(13, "."));
  const all = [...Array(13 - rows.length).fill(".".repeat(13)), ...rows];
  return Position.fromDiagram(all.map((row) => [...row].join(" ")).join("\n"));
}
