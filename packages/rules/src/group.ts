import { opponent } from "./color.js";
import { diagonals, neighbors, sortPoints, type Point } from "./point.js";
import type { Position } from "./position.js";
import { enclosedTerritory } from "./score.js";

/**
 * The stones that live or die with the one at `point`, which one click flips when marking; none on an empty point.
 * Chains belong together across their own territory, across a shared liberty that no opposing stone touches, and
 * across a diagonal with both cutting points empty. Every stone of a group gives the same group.
 */
export function groupAt(position: Position, point: Point): Point[] {
  const color = position.at(point);
  if (!color) return [];
  const territory = new Set(enclosedTerritory(position)[color]);
  const isOwn = (each: Point): boolean => position.at(each) === color;
  const group = new Set([point.toUpperCase()]);
  for (const member of group) {
    const beside = neighbors(member, position);
    for (const next of beside) if (isOwn(next) || territory.has(next)) group.add(next);
    if (!isOwn(member)) continue;
    const liberties = beside.filter((next) => !position.at(next));
    for (const liberty of liberties) {
      const across = neighbors(liberty, position);
      if (across.some((next) => position.at(next) === opponent(color))) continue;
      for (const next of across.filter(isOwn)) group.add(next);
    }
    for (const corner of diagonals(member, position).filter(isOwn)) {
      if (neighbors(corner, position).filter((next) => liberties.includes(next)).length === 2)
        group.add(corner);
    }
  }
  return sortPoints(group).filter(isOwn);
}
