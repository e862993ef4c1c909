import { allPoints, Game, neighbors, Position, type Color } from "@hinoki-go/rules";
import type { Random } from "../../board/index.js";
import type { Problem, Work } from "../problem.js";

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** A game on a board drawn row by row. */
export function drawn(diagram: string, toPlay: Color = "black") {
  return Game.start({ setup: Position.fromDiagram(diagram), toPlay });
}

/** A random black group in a corner or on a side, with so many points that can change. */
export function randomProblem(random: Random, points: number): Problem {
  const size = { width: 7, height: 5 };
  const pick = <Item>(items: Item[]) => items[random.below(items.length)];
  for (;;) {
    const area = [pick(["A1", "A1", "B1", "D1"])];
    const beside = (of: string[]) =>
      [...new Set(of.flatMap((point) => neighbors(point, size)))].filter((p) => !of.includes(p));
    while (area.length < points)
      area.push(
        pick(
          beside(area)
            .filter((p) => /[123]/.test(p) || !random.below(2))
            .concat(beside(area)[0]),
        ),
      );
    const lining = beside(area).filter(() => random.below(8));
    const inside = (share: number) => area.filter(() => random.below(12) < share);
    const white = allPoints(size).filter((point) => !area.includes(point) && !lining.includes(point));
    const target = pick(lining.length ? lining : area);
    let position = Position.empty(size).edit({ white, black: lining });
    const chain = position.chain(target)?.stones ?? [];
    const gap = random.below(4) ? [] : [pick(beside([...area, ...lining]))];
    position = position.edit({ white: lining.filter((point) => !chain.includes(point)) });
    position = position.edit({ black: inside(1) }).edit({ white: inside(3), empty: gap.filter(Boolean) });
    const region = [...area, ...chain];
    const breathes = (point: string) => position.chain(point)?.liberties.length !== 0;
    const isSplit = (point: string) =>
      position.at(point) === "white" && position.chain(point)!.stones.some((s) => !area.includes(s));
    if (chain.length && region.filter((point) => !isSplit(point)).every(breathes)) {
      return { position, target, region: region.filter((point) => !isSplit(point)) };
    }
  }
}
