// Hot loops visit only the neighbors that matter, picked out of a cell's 3×3 shape by bit arithmetic:
//
//   for (let ways = waysTo(shapes[cell], EMPTY); ways !== 0; ways &= ways - 1) visit(cell + firstStep(ways));

/** One bit for each orthogonal neighbor that holds `stone`. */
export function waysTo(shape: number, stone: number): number {
  const differences = shape ^ (stone * 0x55);
  return ~(differences | (differences >> 1)) & 0x55;
}

/** The four steps of ORTHOGONAL, a signed byte each, the first one lowest. */
const PACKED_STEPS = 0xff1401ec | 0;

/** The step to the first of these neighbors. */
export function firstStep(ways: number): number {
  return (PACKED_STEPS << (4 * Math.clz32(ways & -ways) - 100)) >> 24;
}

/** Whether any of the eight cells of a shape holds a stone, which is when the two bits of its field differ. */
export function holdsStone(shape: number): boolean {
  return ((shape ^ (shape >> 1)) & 0x5555) !== 0;
}
