import { opponent, type Color } from "./color.js";
import { handicapPoints, maxHandicap } from "./handicap.js";
import { History } from "./history.js";
import { IllegalMoveError, type Move, type Refusal } from "./move.js";
import { allPoints, sortPoints, type Point, type Size } from "./point.js";
import { NO_POINTS, Position, type Edit, type Placement } from "./position.js";
import { toRules, type Rules, type RuleSetName } from "./rule-sets.js";
import { scoreGame, type Score } from "./score.js";

export interface GameOptions {
  /** 19 unless `setup` has another size. */
  readonly size?: number | Size;
  /** 7.5, or 0.5 with a handicap. */
  readonly komi?: number;
  /** Black's handicap stones. They go on the star points, unless `setup` already holds them. */
  readonly handicap?: number;
  /** By default area scoring, positional superko, no suicide and no compensation for a handicap. */
  readonly rules?: RuleSetName | Partial<Rules>;
  /** The first position, in place of an empty board. */
  readonly setup?: Position;
  /** Black, or White with a handicap. */
  readonly toPlay?: Color;
}

/** What stays the same from move to move. */
interface Origin {
  readonly start: Position;
  readonly komi: number;
  readonly handicap: number;
  readonly rules: Rules;
}

/** A position with the moves that led to it. It never changes: `play` returns a new game. */
export class Game {
  private readonly history: History;

  private constructor(
    private readonly origin: Origin,
    readonly position: Position,
    readonly toPlay: Color,
    /** How many stones each color has taken. */
    readonly captures: Readonly<Record<Color, number>>,
    /** How many moves have been played, passes included. */
    readonly moveNumber: number,
    /** The stones that the last move took off the board. */
    readonly captured: readonly Point[] = NO_POINTS,
    readonly lastMove?: Move,
    /** The game before the last move. */
    readonly previous?: Game,
  ) {
    this.history = new History(position, toPlay, previous?.history);
  }

  static start({ size = 19, handicap = 0, setup, rules, ...options }: GameOptions = {}): Game {
    const { komi = handicap ? 0.5 : 7.5, toPlay = handicap > 1 ? "white" : "black" } = options;
    if (!Number.isFinite(komi)) throw new RangeError(`Komi must be a number, not ${komi}.`);
    const limit = setup ? setup.width * setup.height : Math.max(1, maxHandicap(size));
    if (!Number.isInteger(handicap) || handicap < 0 || handicap > limit) {
      throw new RangeError(`The handicap on this board is 0 to ${limit}, not ${handicap}.`);
    }
    const start = setup ?? Position.empty(size).edit({ black: handicapPoints(size, handicap) });
    return new Game(
      { start, komi, handicap, rules: toRules(rules) },
      start,
      toPlay,
      { black: 0, white: 0 },
      0,
    );
  }

  /** The position before the first of `moves`. */
  get start(): Position {
    return this.origin.start;
  }

  get komi(): number {
    return this.origin.komi;
  }

  get handicap(): number {
    return this.origin.handicap;
  }

  get rules(): Rules {
    return this.origin.rules;
  }

  /** The moves from `start` to `position`, as a new list. */
  get moves(): Move[] {
    const moves: Move[] = [];
    for (let { lastMove, previous } = this as Game; lastMove && previous; { lastMove, previous } = previous) {
      moves.push(lastMove);
    }
    return moves.reverse();
  }

  /** Why the rules forbid this move, if they do. Turns are not enforced: records have two moves of one color. */
  refusal(point: Point | "pass", color: Color = this.toPlay): Refusal | undefined {
    return point === "pass" ? undefined : this.judge(this.position.place(color, point), color);
  }

  /** @throws IllegalMoveError if there is a `refusal`, and RangeError for a point that is not on the board. */
  play(point: Point | "pass", color: Color = this.toPlay): Game {
    const placement = this.place(point, color);
    const refusal = point !== "pass" && this.judge(placement, color);
    if (refusal) throw new IllegalMoveError({ color, point }, refusal);
    return this.after(placement, color);
  }

  /** Plays a move even if it is illegal: it replaces a stone in its way, and a suicide removes its own chain. */
  force(point: Point | "pass", color: Color = this.toPlay): Game {
    return this.after(this.place(point, color), color);
  }

  /** Sets stones up. `moves` and the ko history start afresh from there; `captures` and `moveNumber` carry on. */
  edit(edit: Edit, toPlay: Color = this.toPlay): Game {
    const start = this.position.edit(edit);
    return new Game({ ...this.origin, start }, start, toPlay, this.captures, this.moveNumber);
  }

  /** The points where only the ko rule forbids the side to play a move. */
  barredPoints(): Point[] {
    // A repeated position has a stone on the point, so one was captured there. Only a suicide leaves none.
    const emptied = new Set(this.rules.suicide ? allPoints(this.position) : []);
    for (let game: Game | undefined = this as Game; game; game = game.previous) {
      for (const point of game.captured) emptied.add(point);
    }
    return sortPoints(
      [...emptied].filter((point) => !this.position.at(point) && this.refusal(point) === "ko"),
    );
  }

  /** Counts the position by the game's rules, after taking off the `dead` stones. */
  score(dead: Iterable<Point> = []): Score {
    return scoreGame(this, dead);
  }

  private place(point: Point | "pass", color: Color): Placement {
    if (point !== "pass") return this.position.place(color, point);
    return { point, position: this.position, removed: NO_POINTS, fault: undefined };
  }

  private judge({ position, fault }: Placement, color: Color): Refusal | undefined {
    const { ko, suicide } = this.rules;
    if (fault === "occupied" || (fault && !suicide)) return fault;
    const repeats =
      ko === "simple"
        ? this.previous?.position.equals(position)
        : History.includes(this.history, position, ko === "situational" ? opponent(color) : undefined);
    return repeats ? "ko" : undefined;
  }

  private after({ point, position, removed }: Placement, color: Color): Game {
    let { captures } = this;
    if (removed.length) {
      const taker = position.at(point) ? color : opponent(color);
      captures = { ...captures, [taker]: captures[taker] + removed.length };
    }
    const move = { color, point };
    return new Game(
      this.origin,
      position,
      opponent(color),
      captures,
      this.moveNumber + 1,
      removed,
      move,
      this,
    );
  }
}
