// AssemblyScript. A grid holds a float for each channel at each of its places: the board from the top left, and zeros
// beyond it. Lengths are in bytes.

export const VECTOR: usize = 16;
export const CHANNELS: usize = 64;
export const PLACE: usize = CHANNELS * 4;
/** One more than the longest period, so that a column's places do not compete for the same cache sets. */
export const GRID_SIDE: usize = 21;
export const GRID_ROW: usize = GRID_SIDE * PLACE;
export const GRID: usize = GRID_SIDE * GRID_ROW;
