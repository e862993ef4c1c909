// Playing on against the computer. The moves go into the record as a variation, where they can be analysed afterwards.
import type { Engine, Level } from "@hinoki-go/engine";
import { opponent, type Color, type Game, type Point, type Score } from "@hinoki-go/rules";
import type { Cursor } from "@hinoki-go/rules/record";
import type { RecordEditor } from "../editor/editor.js";
import { pause } from "../element/pause.js";
import type { Diagram } from "../paint/scene.js";
import type { Practice } from "./practice.js";

const LEAST_REPLY_MS = 1100;

interface SparringHost {
  editor: RecordEditor;
  readonly level: Level;
  engine(): Promise<Engine>;
  changed(): void;
}

export class Sparring implements Practice {
  hasFailed = false;
  count: (Score & { dead: Point[] }) | undefined;
  private readonly start: Cursor;
  private isMoving = false;
  private running = new AbortController();

  /** It begins where the editor stands, with `first` to play. */
  constructor(
    private readonly host: SparringHost,
    readonly color: Color,
    private readonly first: Color,
  ) {
    this.start = host.editor.cursor!;
  }

  get game(): Game {
    return this.host.editor.cursor!.game;
  }

  /** How many moves have been played since the start. */
  get moves(): number {
    return this.game.moveNumber - this.start.game.moveNumber;
  }

  get takesMoves(): boolean {
    return !this.isOver && this.toPlay === this.color;
  }

  get canUndo(): boolean {
    return this.moves > (this.first === this.color ? 0 : 1);
  }

  get overlay(): Partial<Diagram> {
    const { dead, territory } = this.count ?? {};
    const owners = [
      ...(territory?.black.map((at) => [at, 1]) ?? []),
      ...(territory?.white.map((at) => [at, -1]) ?? []),
    ];
    return { dead, ownership: Object.fromEntries(owners) as Record<Point, number> };
  }

  choose(point: Point | "pass"): void {
    if (this.takesMoves) this.move((editor) => editor.play([{ color: this.color, point }]));
  }

  /** Takes back the player's last move, with any reply. */
  undo(): void {
    const steps = this.toPlay === this.color ? 2 : 1;
    if (this.canUndo) this.move((editor) => editor.go(editor.cursor!.step(-steps)));
  }

  /** Lets the computer move or count, if that is due. */
  resume(): void {
    this.stop();
    this.hasFailed = false;
    this.count = undefined;
    this.host.changed();
    if (this.takesMoves) return;
    const { signal } = (this.running = new AbortController());
    this.think(signal).catch(() => {
      if (signal.aborted) return;
      this.hasFailed = true;
      this.host.changed();
    });
  }

  follows(): boolean {
    return this.isMoving;
  }

  stop(): void {
    this.running.abort();
  }

  private get toPlay(): Color {
    return this.moves % 2 ? opponent(this.first) : this.first;
  }

  private get isOver(): boolean {
    const { lastMove, previous } = this.game;
    return this.moves >= 2 && lastMove?.point === "pass" && previous?.lastMove?.point === "pass";
  }

  private move(change: (editor: RecordEditor) => void): void {
    this.isMoving = true;
    change(this.host.editor);
    this.isMoving = false;
    this.resume();
  }

  private async think(signal: AbortSignal): Promise<void> {
    const { game, toPlay: color, host } = this;
    const engine = await host.engine();
    if (this.isOver) {
      const dead = await engine.deadStones(game, { signal });
      if (signal.aborted) return;
      this.count = { ...game.score(dead), dead };
      return host.changed();
    }
    const asked = game.toPlay === color ? game : game.edit({}, color);
    // The player may be here to practise winning a won game.
    const thought = engine.move(asked, { level: host.level, resign: false, signal });
    const [{ point }] = await Promise.all([thought, pause(LEAST_REPLY_MS, signal)]);
    if (signal.aborted) return;
    if (game.refusal(point, color)) throw new Error(`${point} is not legal.`);
    this.move((editor) => editor.play([{ color, point }]));
  }
}
