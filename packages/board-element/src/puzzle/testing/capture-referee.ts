import { allPoints, parsePoint, type Game, type Point } from "@hinoki-go/rules";

/*
 * An independent judge of the capturing puzzles, with a board of its own and nothing from the solver. The losing side
 * tries a pass and every legal move on the whole 9×9 board, and may retake any ko; the winning side takes none.
 */
const [EMPTY, BLACK, WHITE, FRAME] = [0, 1, 2, 3];
const STEPS = [-10, -1, 1, 10];
const SIZE = { width: 9, height: 9 };
const indexOf = (point: Point) => (({ x, y }) => 11 + 10 * y + x)(parsePoint(point, SIZE));
const POINTS = allPoints(SIZE).map(indexOf);
/** Moves that give atari or answer one are not counted. */
const MOST_MOVES = 6;

let seed = 1;
const draw = () => (seed = (seed * 48271) % 2147483647) % 2 ** 22;
/** Their sum stays a whole number. */
const KEYS = Array.from({ length: 3 * 111 }, () => draw() * 2 ** 22 + draw());

interface Stones {
  grid: Uint8Array;
  key: number;
}

const seen = new Int32Array(111);
let visit = 0;

/** It stops at `enough` liberties. */
function chainAt(grid: Uint8Array, first: number, enough = 99) {
  const stones = [first];
  const liberties: number[] = [];
  const foes: number[] = [];
  seen[first] = ++visit;
  for (let at = 0; at < stones.length && liberties.length < enough; at++) {
    for (const step of STEPS) {
      const next = stones[at] + step;
      if (seen[next] === visit || grid[next] === FRAME) continue;
      seen[next] = visit;
      (grid[next] === EMPTY ? liberties : grid[next] === grid[first] ? stones : foes).push(next);
    }
  }
  return { stones, liberties, foes };
}

function play(before: Stones, point: number, color: number, mayTakeKo: boolean): Stones | undefined {
  if (before.grid[point]) return undefined;
  const grid = before.grid.slice();
  let key = before.key + KEYS[3 * point + color];
  let taken = 0;
  grid[point] = color;
  for (const step of STEPS) {
    if (grid[point + step] !== 3 - color) continue;
    const { stones, liberties } = chainAt(grid, point + step, 1);
    if (liberties.length) continue;
    for (const stone of stones) {
      grid[stone] = EMPTY;
      key -= KEYS[3 * stone + 3 - color];
      taken++;
    }
  }
  const { stones, liberties } = chainAt(grid, point, 2);
  const isKo = taken === 1 && stones.length === 1 && liberties.length === 1;
  return liberties.length && (mayTakeKo || !isKo) ? { grid, key } : undefined;
}

export class CaptureReferee {
  private readonly targets: number[];
  /** For each winner, by position: the fewest moves known to be enough, and the most known not to be. */
  private readonly known = [0, 1, 2].map(() => new Map<number, [enough: number, tooFew: number]>());
  /** For each color, by point: when a move there last won. Only the order of moves depends on it. */
  private readonly lastWon = [0, 1, 2].map(() => new Int32Array(111));
  private wins = 0;

  /** A chain with `escape` liberties has got away. */
  constructor(
    marked: readonly Point[],
    private readonly escape: number,
  ) {
    this.targets = marked.map(indexOf);
  }

  /** Whether Black can force the capture of a marked chain. */
  captures(game: Game): boolean {
    return this.forces(BLACK, game);
  }

  /** Whether White can force its way to enough liberties for every marked chain. */
  escapes(game: Game): boolean {
    return this.forces(WHITE, game);
  }

  private forces(winner: number, { position, toPlay }: Game): boolean {
    const stones = { grid: new Uint8Array(111).fill(FRAME), key: 0 };
    for (const point of allPoints(position)) {
      const color = { black: BLACK, white: WHITE }[position.at(point)] ?? EMPTY;
      stones.grid[indexOf(point)] = color;
      if (color) stones.key += KEYS[3 * indexOf(point) + color];
    }
    for (let moves = 0; moves <= MOST_MOVES; moves++)
      if (this.search(winner, stones, toPlay === "black" ? BLACK : WHITE, moves, 0)) return true;
    return false;
  }

  private fewestLiberties({ grid }: Stones): number {
    let fewest = this.escape;
    for (const target of this.targets)
      fewest = Math.min(fewest, grid[target] === WHITE ? chainAt(grid, target, fewest).liberties.length : 0);
    return fewest;
  }

  /** The marked chains' liberties, and with `isWide` the points beside those and the liberties of weak chains near. */
  private nearPoints({ grid }: Stones, color: number, isWide: boolean): number[] {
    const chains = this.targets.map((target) => chainAt(grid, target));
    const near = chains.flatMap(({ liberties }) => liberties);
    const beside = isWide ? near.flatMap((point) => STEPS.map((step) => point + step)) : [];
    const weak = (stones: number[], most: number) =>
      stones
        .map((stone) => chainAt(grid, stone, most + 1))
        .filter(({ liberties }) => liberties.length <= most);
    const holders = weak(
      chains.flatMap(({ foes }) => foes),
      isWide ? 4 : 1,
    );
    const others = isWide
      ? weak([...holders.flatMap(({ foes }) => foes), ...beside.filter((point) => grid[point] === WHITE)], 3)
      : [];
    const all = new Set([
      ...near,
      ...[...holders, ...others].flatMap(({ liberties }) => liberties),
      ...beside,
    ]);
    return [...all]
      .filter((point) => !grid[point])
      .sort((a, b) => this.lastWon[color][b] - this.lastWon[color][a]);
  }

  private search(winner: number, stones: Stones, color: number, moves: number, ply: number): boolean {
    const liberties = this.fewestLiberties(stones);
    if (!liberties || liberties >= this.escape) return winner === (liberties ? WHITE : BLACK);
    const needed = winner === BLACK ? liberties - 2 : Math.min(1, liberties - 1);
    if (moves < Math.max(0, needed) || ply > 90) return false;
    const key = color === BLACK ? stones.key : -stones.key;
    const known = this.known[winner].get(key) ?? [Infinity, -1];
    if (moves >= known[0] || moves <= known[1]) return moves >= known[0];

    const goesOn = (after: Stones, left: number) => this.search(winner, after, 3 - color, left, ply + 1);
    const isGood = (point: number, left: number) => {
      const after = play(stones, point, color, color !== winner);
      if (!after) return false;
      const isFree =
        color !== winner || (winner === BLACK ? this.fewestLiberties(after) < 2 : liberties === 1);
      if (goesOn(after, isFree ? left : left - 1) !== (color === winner)) return false;
      this.lastWon[color][point] = ++this.wins;
      return true;
    };
    const finds = (left: number, isWide: boolean) =>
      this.nearPoints(stones, color, isWide).some((point) => isGood(point, left));
    let holds = false;
    if (color === winner) {
      for (let left = Math.max(needed, known[1] + 1); left <= moves && !holds; left++)
        holds = finds(left, left > Math.max(0, needed));
    } else
      holds =
        !finds(moves, liberties > 1) &&
        goesOn(stones, moves) &&
        !POINTS.some((point) => isGood(point, moves));
    known[holds ? 0 : 1] = moves;
    this.known[winner].set(key, known);
    return holds;
  }
}
