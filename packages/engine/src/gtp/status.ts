import { allPoints, type Color, Game, neighbors, type Point, type Position } from "@hinoki-go/rules";

export type Status = "alive" | "dead" | "seki";

/** The stones of each chain that has this status. */
export function chainsWithStatus(position: Position, dead: Point[], status: Status): Point[][] {
  const inSeki = stonesInSeki(position.edit({ empty: dead }));
  const listed = new Set<Point>();
  const chains: Point[][] = [];
  for (const point of allPoints(position)) {
    if (!position.at(point) || listed.has(point)) continue;
    const stones = [...(position.chain(point)?.stones ?? [])];
    for (const stone of stones) listed.add(stone);
    if (status === (dead.includes(point) ? "dead" : inSeki.has(point) ? "seki" : "alive"))
      chains.push(stones);
  }
  return chains;
}

/** Living chains around a shared liberty that neither side can fill without putting itself in atari. */
function stonesInSeki(living: Position): Set<Point> {
  const game = Game.start({ setup: living });
  const isTaboo = (point: Point, color: Color): boolean =>
    neighbors(point, living).some((neighbor) => living.at(neighbor) === color) &&
    (game.refusal(point, color) !== undefined ||
      living.play(color, point).chain(point)?.liberties.length === 1);
  const shared = allPoints(living).filter(
    (point) => !living.at(point) && isTaboo(point, "black") && isTaboo(point, "white"),
  );
  const beside = shared.flatMap((point) => neighbors(point, living));
  return new Set(beside.flatMap((point) => living.chain(point)?.stones ?? []));
}
