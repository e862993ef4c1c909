/** Every border is closed, and nothing is dead. Black has 45 points and White 36. */
export const FINISHED = `
  . . . . X O . . .
  . X X . X O . O .
  . . . X X O O . .
  . X . . X O . . O
  X X X X X O O O O
  . . . . X O . . .
  . X . X X O O . .
  . . X . X O . O .
  . . . . X O . . .`;

/** The same, with a dead stone on each side: White's at B4 and Black's at J3. */
export const WITH_DEAD_STONES = `
  . . . . X O . . .
  . X X . X O . O .
  . . . X X O O . .
  . X . . X O . . O
  X X X X X O O O O
  . O . . X O . . .
  . X . X X O O . X
  . . X . X O . O .
  . . . . X O . . .`;

/** Black's three stones in the lower left and White's around them share A1 and E1, and neither may fill one. */
export const SEKI = `
  . . . . X O . . .
  . X . . X O . O .
  . . X . X O . . .
  . . . . X O O O O
  . X . . X O . . .
  . . . X X O O O .
  X X X X X X X O .
  O O O O O O X O O
  . X X X . O X O .`;

/** White's corner holds three black stones that Black can turn into a bent four whenever it likes. */
export const BENT_FOUR = `
  . . . . X O . . .
  . X . . X O . O .
  . . X . X O . . .
  . . . . X O O O O
  X X X . X O . . .
  O O X X X O . O .
  . O X X X O O . .
  X O O O X O . O .
  X X . O X O . . .`;

/** White's group in the upper left has one large eye, and Black's stones in it leave no room for a second. */
export const NAKADE = `
  . X X . O X O . .
  O X O O O X O . O
  O O O X X X O O .
  X X X X . X O . .
  . . . . X X O O O
  . X . . X O O . .
  . . X . X O . O .
  . X . . X O . . .
  . . . . X O . . .`;
