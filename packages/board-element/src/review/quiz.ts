// "Try to find it": the player looks for a better move, and the record stays as it is.
import type { CoachedMistake, Engine } from "@hinoki-go/engine";
import type { Color, Game, Point } from "@hinoki-go/rules";
import type { Cursor } from "@hinoki-go/rules/record";
import type { Diagram, Mark } from "../paint/scene.js";
import type { Practice } from "./practice.js";

const PLAYOUTS = 300;
/** Stricter than for the likely moves: an unlikely one that reads well has more often been misread. */
const TOLERATED = { points: 1, cost: 0.08 };

/** Whether a legal move is about as good as the better one. `game` is the position of the mistake. */
export async function isGoodTry(
  engine: () => Promise<Engine>,
  game: Game,
  { color, played, better, alternatives }: CoachedMistake,
  point: Point | "pass",
  signal?: AbortSignal,
): Promise<boolean> {
  const known = alternatives.find((alternative) => alternative.point === point);
  if (known || point === played) return !!known?.isGood;
  const judge = await engine();
  const options = { playouts: PLAYOUTS, seed: 1, signal };
  const best = await judge.analyze(game.force(better, color), options);
  const tried = await judge.analyze(game.force(point, color), options);
  const sign = color === "black" ? 1 : -1;
  return (
    sign * (best.score - tried.score) <= TOLERATED.points &&
    sign * (best.winRate - tried.winRate) <= TOLERATED.cost
  );
}

export interface QuizTry {
  point: Point | "pass";
  verdict: "checking" | "same" | "wrong" | "found" | "failed";
}

export class Quiz implements Practice {
  last: QuizTry | undefined;
  private readonly wrong = new Set<Point>();
  private running = new AbortController();

  constructor(
    readonly mistake: CoachedMistake,
    readonly cursor: Cursor,
    private readonly engine: () => Promise<Engine>,
    private readonly changed: () => void,
  ) {}

  get color(): Color {
    return this.mistake.color;
  }

  get takesMoves(): boolean {
    return this.last?.verdict !== "found";
  }

  get game(): Game {
    return this.cursor.game;
  }

  get overlay(): Partial<Diagram> {
    const { last, mistake, color, wrong } = this;
    const marks: Mark[] = [{ point: mistake.played, type: "bad", text: "✕" }];
    if (last?.verdict === "found") marks.push({ point: last.point, type: "good", text: "✓" });
    else marks.push(...[...wrong].map((point): Mark => ({ point, type: "cross" })));
    return { marks, variation: last?.verdict === "checking" ? [{ color, point: last.point }] : [] };
  }

  choose(point: Point | "pass"): void {
    if (!this.takesMoves || this.game.refusal(point, this.color)) return;
    this.stop();
    if (point === this.mistake.played) return this.tell(point, "same");
    const { signal } = (this.running = new AbortController());
    this.tell(point, "checking");
    isGoodTry(this.engine, this.game, this.mistake, point, signal).then(
      (isGood) => signal.aborted || this.tell(point, isGood ? "found" : "wrong"),
      () => signal.aborted || this.tell(point, "failed"),
    );
  }

  follows(to: Cursor): boolean {
    return to.node.id === this.cursor.node.id;
  }

  stop(): void {
    this.running.abort();
  }

  private tell(point: Point | "pass", verdict: QuizTry["verdict"]): void {
    this.last = { point, verdict };
    if (verdict === "wrong") this.wrong.add(point);
    this.changed();
  }
}
