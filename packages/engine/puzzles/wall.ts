import { AROUND, cellAt, columnOf, EDGE, EMPTY, rowOf, STRIDE } from "../src/board/index.js";
import { ATTACKER, beside, cellsWith, chainsOf, DEFENDER, OUTSIDE, type Sketch } from "./sketch.js";

const SAFE_LIBERTIES = 3;

/**
 * Makes the wall as safe as the solver assumes, the way a book would: a guard stone where it stops short of the
 * edge, and a connection wherever a cut could catch a part of it. Tells whether that worked.
 */
export function secureWall(sketch: Sketch): boolean {
  for (const cell of cellsWith(sketch, EMPTY, DEFENDER)) {
    for (const gap of beside(cell).filter((next) => sketch[next] === OUTSIDE)) {
      const inward = rowOf(gap) === 0 ? STRIDE : columnOf(gap) === 0 ? 1 : 0;
      const along = gap - cell;
      if (!inward || sketch[cell + inward] !== ATTACKER || gap === cellAt(0, 0)) return false;
      const [cut, guard] = [gap + inward, gap + inward + along];
      if (sketch[guard] === EDGE || sketch[guard + along] === EDGE) return false;
      if (sketch[cut] === OUTSIDE && sketch[gap + along] === OUTSIDE) sketch[guard] = ATTACKER;
    }
  }
  for (let repairs = 0; repairs < 5; repairs++) {
    const isFree = (cell: number): boolean =>
      sketch[cell] === OUTSIDE &&
      beside(cell).every((next) => sketch[next] !== EMPTY && sketch[next] !== DEFENDER);
    const weak = chainsOf(sketch, ATTACKER).filter(({ liberties }) => {
      const free = liberties.filter(isFree).length;
      return liberties.some((cell) => sketch[cell] === OUTSIDE) && free < SAFE_LIBERTIES;
    });
    const chain = weak.at(-1);
    if (!chain) return true;
    const links = chain.liberties.filter(
      (cell) =>
        isFree(cell) &&
        beside(cell).some((next) => sketch[next] === ATTACKER && !chain.stones.includes(next)),
    );
    const crowd = (cell: number): number => AROUND.filter((step) => sketch[cell + step] === ATTACKER).length;
    const link = links.sort((a, b) => crowd(a) - crowd(b))[0];
    if (!link) return false;
    sketch[link] = ATTACKER;
  }
  return false;
}
