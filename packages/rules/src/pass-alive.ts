import { COLORS, type Color } from "./color.js";
import { neighbors, sortPoints, type Point } from "./point.js";
import type { Position } from "./position.js";
import { regions, type Region } from "./region.js";

/** Benson's algorithm: drop chains with fewer than two vital regions, and regions next to them, until none is left to drop. */
function passAliveStones(position: Position, color: Color): Point[] {
  let chains = regions(position, (point) => position.at(point) === color);
  let spaces = regions(position, (point) => position.at(point) !== color).map(({ points, border }) => {
    const empty = [...points].filter((point) => !position.at(point));
    const beside = empty[0] ? neighbors(empty[0], position) : [];
    const isVital = (chain: Region): boolean =>
      beside.some((point) => chain.points.has(point)) && empty.every((point) => chain.border.has(point));
    return { border: [...border], vitalTo: chains.filter(isVital) };
  });
  for (;;) {
    const kept = chains.filter(
      (chain) => spaces.filter(({ vitalTo }) => vitalTo.includes(chain)).length >= 2,
    );
    const stones = new Set(kept.flatMap(({ points }) => [...points]));
    if (kept.length === chains.length) return [...stones];
    chains = kept;
    spaces = spaces.filter(({ border }) => border.every((point) => stones.has(point)));
  }
}

/** The stones of both colors that cannot be captured even if their owner only ever passes. */
export function passAlive(position: Position): Point[] {
  return sortPoints(COLORS.flatMap((color) => passAliveStones(position, color)));
}
