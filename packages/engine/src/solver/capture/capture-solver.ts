import { formatPoint, parsePoint, type Game, type Point, type Position } from "@hinoki-go/rules";
import {
  BLACK,
  Board,
  cellAt,
  columnOf,
  EMPTY,
  libertiesAfter,
  other,
  rowOf,
  WHITE,
} from "../../board/index.js";
import { ProblemError, type Work } from "../problem.js";
import { TacticalSearch, type TacticalGoal, type TacticalProof } from "./search.js";
import { foesOf, libertiesOf } from "./zones.js";

/** A few milliseconds of search, and more than its longest line. */
const POSITIONS_PER_PAUSE = 200;
/** In quiet moves: how far it reads, and how near a threat has to be. */
const DEEPEST = 5;
const PLAIN_THREAT = 2;
/** How many positions one question is given. */
const PATIENCE = 30_000;
const LONGEST_LINE = 60;
const SIDES = { black: BLACK, white: WHITE };

export interface CaptureProblem {
  readonly position: Position;
  /** Stones of one color. It is enough to capture one of their chains. */
  readonly targets: readonly Point[];
  /** How many liberties are an escape. By default one more than a chain has now, and at least three. */
  readonly liberties?: number;
}

/** Both hold against every legal move on the board, whoever has the ko threats. */
export type CaptureFate = "captured" | "escapes" | "unknown";

/** @internal */
export interface Reading extends Partial<TacticalProof> {
  readonly fate: CaptureFate;
}

/**
 * Plays either side of a fight for liberties: an atari, a ladder, a net, a race. It needs no region. Every method
 * takes a game that started from the problem's position, and returns work to be stepped through.
 */
export class CaptureSolver {
  /** @internal */
  readonly goal: TacticalGoal;
  private readonly capture: TacticalSearch;
  private readonly escape: TacticalSearch;

  /** @throws ProblemError unless the targets are stones of one color, on a board of up to 19 lines. */
  constructor(
    { position, targets, liberties }: CaptureProblem,
    private readonly patience: number = PATIENCE,
  ) {
    const [color, ...others] = new Set(targets.map((target) => position.at(target)));
    if (!color || others.length)
      throw new ProblemError("no-target", "The targets must be stones of one color.");
    if (Math.max(position.width, position.height) > 19)
      throw new ProblemError("too-large", "The solver reads captures on boards of up to 19 lines.");
    const board = boardOf({ position, toPlay: color });
    const heads = [...new Set(targets.map((target) => board.chains[cellOf(target, position)]))];
    this.goal = {
      targets: heads,
      defender: SIDES[color],
      liberties: liberties ?? Math.max(3, ...heads.map((head) => board.liberties(head) + 1)),
    };
    this.capture = new TacticalSearch(this.goal, other(SIDES[color]));
    this.escape = new TacticalSearch(this.goal, SIDES[color]);
  }

  /** How many liberties are an escape. */
  get liberties(): number {
    return this.goal.liberties;
  }

  *fate(game: Game): Work<CaptureFate> {
    return (yield* this.read(game)).fate;
  }

  /** The move that wins for the side to play, if it has one and the fight is not over. */
  *bestMove(game: Game): Work<Point | undefined> {
    const { move } = yield* this.read(game);
    const point = move ? pointOf(move, game.position) : undefined;
    return point && !game.refusal(point) ? point : undefined;
  }

  /**
   * For a side that has lost: every move that must be answered, the most stubborn first. Stones that have just been
   * put in atari run even if that threatens nothing, so that the capture is seen.
   */
  *threats(game: Game): Work<Point[]> {
    const { fate, zone, size, move, depth = 0 } = yield* this.read(game);
    if (!zone || !size || move) return [];
    const board = boardOf(game);
    const worth = new Map<Point, number>();
    for (const cell of zone.cells.filter((cell) => board.stones[cell] === EMPTY)) {
      const point = pointOf(cell, game.position);
      if (game.refusal(point)) continue;
      const after = game.play(point);
      // A player runs, captures or takes a liberty before thinking of anything else. A chase that fails is only that.
      const isPlain =
        after.captured.length ||
        this.goal.targets.some((target) => board.touches(cell, board.chains[target]));
      if (!isPlain && fate === "escapes") continue;
      const ignored = yield* this.read(after.play("pass"), Math.max(PLAIN_THREAT, depth + 1));
      if (ignored.fate === fate || ignored.fate === "unknown") continue;
      const isGift = after.position.chain(point)!.liberties.length === 1;
      worth.set(
        point,
        Math.log(1 + ((yield* this.read(after)).size ?? 0)) +
          (isPlain ? 1 : 0) +
          (isRacing(board, this.goal, cell) ? 2 : 0) -
          (isGift ? 1 : 0),
      );
    }
    if (worth.size) return [...worth.keys()].sort((a, b) => worth.get(b)! - worth.get(a)!);
    const [target] = this.goal.targets.filter((each) => board.liberties(each) === 1);
    const last = game.lastMove?.point ?? "pass";
    if (
      fate !== "captured" ||
      !target ||
      last === "pass" ||
      !board.touches(cellOf(last, game.position), board.chains[target])
    )
      return [];
    return [pointOf(board.libertySum(target), game.position)].filter((point) => !game.refusal(point));
  }

  /** Best play by both sides, until the chains are captured or out, or the loser has no threat left. */
  *line(game: Game): Work<Point[]> {
    const line: Point[] = [];
    while (line.length < LONGEST_LINE) {
      const point = (yield* this.bestMove(game)) ?? (yield* this.threats(game))[0];
      if (!point) break;
      line.push(point);
      game = game.play(point);
    }
    return line;
  }

  /** @internal Looks for both proofs, ever deeper, each with its share of the reading. */
  *read(game: Game, deepest: number = DEEPEST): Work<Reading> {
    const board = boardOf(game);
    const all = [this.capture, this.escape].map((search) => ({ search, depth: 0, spent: 0 }));
    const costOf = ({ depth, spent }: (typeof all)[number]): number => (depth ? spent : 0);
    for (let open = all; open.length && all[0].spent + all[1].spent < this.patience;) {
      const turn = open.reduce((one, another) => (costOf(another) < costOf(one) ? another : one));
      const { search } = turn;
      const before = search.effort;
      const proof = search.prove(board, turn.depth, POSITIONS_PER_PAUSE);
      turn.spent += search.effort - before;
      if (proof === "paused") yield;
      else if (proof) return { ...proof, fate: search === this.capture ? "captured" : "escapes" };
      else if (++turn.depth > deepest) open = open.filter((each) => each !== turn);
    }
    return { fate: "unknown" };
  }
}

/** Whether the move takes a liberty from a chain that races the target for its life. */
function isRacing(board: Board, { targets: [target], defender }: TacticalGoal, cell: number): boolean {
  const isRival = (foe: number): boolean =>
    board.chainSize(foe) > 1 && board.liberties(foe) <= board.liberties(target) + 1;
  const isGaining = (liberty: number): boolean =>
    libertiesAfter(board, liberty, defender, 5) > board.liberties(target);
  return (
    board.toPlay === defender &&
    !libertiesOf(board, target).some(isGaining) &&
    foesOf(board, target).some((foe) => isRival(foe) && board.touches(cell, foe))
  );
}

export function cellOf(point: Point, position: Position): number {
  const { x, y } = parsePoint(point, position);
  return cellAt(x, y);
}

export function pointOf(cell: number, position: Position): Point {
  return formatPoint(columnOf(cell), rowOf(cell), position);
}

export function boardOf({ position, toPlay }: Pick<Game, "position" | "toPlay">): Board {
  const board = new Board(position.width, position.height);
  for (const color of ["black", "white"] as const)
    for (const stone of position.stones(color)) board.place(cellOf(stone, position), SIDES[color]);
  board.toPlay = SIDES[toPlay];
  return board;
}
