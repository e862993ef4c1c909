import { type Color, Game, type GameOptions, opponent, type Point, Position } from "@hinoki-go/rules";
import type { SgfNode } from "@hinoki-go/rules/sgf";
import type { Engine } from "../api/engine.js";
import { MOST_TIME_MS } from "../api/options.js";
import type { MoveOptions } from "../api/types.js";
import type { GtpClock } from "./clock.js";
import type { ServerRules } from "./rules.js";

export interface SessionSettings {
  moveOptions: MoveOptions;
  ponders: boolean;
  version: string;
  readRecordFile(path: string): Promise<SgfNode[]>;
}

/** What GTP remembers from one command to the next. */
export class Session {
  game = Game.start({ size: 19 });
  clocks: Partial<Record<Color, GtpClock>> = {};
  /** Undefined until the controller, or a record, has named them. */
  private namedRules: ServerRules | undefined;
  private interruptible: AbortController | undefined;

  constructor(
    readonly engine: Engine,
    readonly settings: SessionSettings,
  ) {}

  get stones(): Point[] {
    return [...this.game.position.stones("black"), ...this.game.position.stones("white")];
  }

  get rules(): ServerRules {
    return this.namedRules ?? this.game.rules;
  }

  /** The flags' options for a move, with what the rules add. */
  get moveOptions(): MoveOptions {
    const { moveOptions } = this.settings;
    return this.countsEveryStone ? { ...moveOptions, captureDead: true } : moveOptions;
  }

  private get countsEveryStone(): boolean {
    return this.rules.scoring === "area" && this.rules.countsEveryStone === true;
  }

  load(game: Game): void {
    this.game = game;
    this.namedRules = game.rules;
  }

  /** Starts a new game with the same size, komi and rules, but for the `changes`. */
  restart(changes: GameOptions = {}): void {
    const { position, komi, rules } = this.game;
    this.game = Game.start({
      size: { width: position.width, height: position.height },
      komi,
      rules,
      ...changes,
    });
    this.clocks = { black: this.clocks.black?.rewound(), white: this.clocks.white?.rewound() };
  }

  setHandicap(stones: Point[]): void {
    this.restart({
      setup: Position.empty(this.game.position).edit({ black: stones }),
      handicap: stones.length,
    });
  }

  setKomi(komi: number): void {
    this.replay({ komi });
  }

  setRules(rules: ServerRules): void {
    this.replay({ rules });
    this.namedRules = rules;
  }

  setClock(clock: GtpClock | undefined): void {
    this.clocks = { black: clock, white: clock?.rewound() };
  }

  /**
   * Whether to take a move from the controller. It is the referee, and most never name the rules. Then only what
   * no server allows is refused: a move onto a stone, the suicide of one stone, and taking a ko back at once.
   */
  accepts(point: Point | "pass", color: Color): boolean {
    const { game } = this;
    const refusal = game.refusal(point, color);
    if (!refusal || refusal === "occupied" || this.namedRules) return !refusal;
    const { position } = game.force(point, color);
    return !position.equals(game.position) && !game.previous?.position.equals(position);
  }

  async deadStones(): Promise<Point[]> {
    const { game } = this;
    const isOver = game.lastMove?.point === "pass" && game.previous?.lastMove?.point === "pass";
    return isOver && this.countsEveryStone ? [] : this.engine.deadStones(game);
  }

  /** A signal for work that ends at the next `interrupt`. */
  interruption(): AbortSignal {
    return (this.interruptible = new AbortController()).signal;
  }

  interrupt(): void {
    this.interruptible?.abort();
  }

  /** The game with this color to play, also out of turn. */
  gameFor(color: Color): Game {
    const { game } = this;
    if (game.toPlay === color) return game;
    // An edit would forget the ko history, so it serves only where there is none.
    return game.previous ? game.play("pass", opponent(color)) : game.edit({}, color);
  }

  /** The engine's move for either color, in the time that the flags and the clock allow. It is not played. */
  async suggest(color: Color, changes: MoveOptions = {}): Promise<Point | "pass" | "resign"> {
    const { game, moveOptions } = this;
    const allowance = this.clocks[color]?.allowance(
      game.position.width * game.position.height - this.stones.length,
    );
    const { timeMs: cap } = moveOptions;
    const timeMs = allowance === undefined ? cap : Math.min(allowance, cap ?? MOST_TIME_MS);
    const { point } = await this.engine.move(this.gameFor(color), { ...moveOptions, timeMs, ...changes });
    // The pass that gave the turn away also lifted a simple ko.
    const isKo = point !== "resign" && game.refusal(point, color) !== undefined;
    return isKo ? "pass" : point;
  }

  async generateMove(color: Color, changes: MoveOptions = {}): Promise<string> {
    const began = performance.now();
    const point = await this.suggest(color, changes);
    this.clocks[color]?.charge(performance.now() - began);
    if (point === "resign") return point;
    this.game = this.game.play(point, color);
    const { captureDead } = this.moveOptions;
    // Whatever makes pondering fail will make the next move fail too, and is reported there.
    if (this.settings.ponders) this.engine.ponder(this.game, { captureDead }).catch(() => undefined);
    return point;
  }

  /** Plays the same moves again under other terms. Stones taken before a record's last set-up are forgotten. */
  private replay(changes: GameOptions): void {
    const { start, komi, handicap, rules, moves, toPlay } = this.game;
    const terms = { setup: start, komi, handicap, rules, toPlay: moves[0]?.color ?? toPlay, ...changes };
    this.game = moves.reduce((game, { point, color }) => game.force(point, color), Game.start(terms));
  }
}
