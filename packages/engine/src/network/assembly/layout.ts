// AssemblyScript. A grid holds a float for each channel at each of 22 × 22 places: the board, with zeros all around it.
// Lengths are in bytes.

export const VECTOR: usize = 16;
export const CHANNELS: usize = 64;
export const PLACE: usize = CHANNELS * 4;
export const GRID_SIDE: usize = 22;
export const GRID_ROW: usize = GRID_SIDE * PLACE;

/** A tile of 5 × 5 outputs depends on 7 × 7 inputs, and becomes as many terms. */
export const TILE: usize = 5;
export const SPAN: usize = 7;
export const TERMS: usize = SPAN * SPAN;
export const LINE: usize = SPAN * PLACE;

// Terms are laid out [term][tile][channel]. The odd cache line keeps them from competing for the same cache sets.
const MAX_TILES: usize = 16;
export const INPUT_TILE: usize = CHANNELS * 2;
export const INPUT_TERM: usize = MAX_TILES * INPUT_TILE + 64;
export const OUTPUT_TERM: usize = MAX_TILES * PLACE + 64;
