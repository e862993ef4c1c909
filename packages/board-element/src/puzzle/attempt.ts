import { runInSlices } from "@hinoki-go/engine/solver";
import type { Game, Point } from "@hinoki-go/rules";
import type { PuzzleJudge } from "./judge.js";
import type { PuzzleOutcome } from "./outcome.js";

/** The time between the moves of a line that plays by itself. */
const PACE_MS = 750;

export type PuzzleVerdict = "solved" | "failed" | "shown";

export interface AttemptListener {
  changed(): void;
  /** There is something new to tell the player: a reply, the verdict if it has just been given, or how a line ended. */
  reported(verdict?: PuzzleVerdict): void;
}

/** A player's tries at one puzzle. */
export class PuzzleAttempt {
  game: Game;
  verdict: PuzzleVerdict | undefined;
  outcome: PuzzleOutcome | undefined;
  /** The game just after the move that failed. */
  mistake: Game | undefined;
  mistakes = 0;
  /** Once the solution has been shown, solving no longer counts. */
  revealed = false;
  /** While the computer thinks or a line plays by itself. */
  busy = false;
  private running = new AbortController();
  /** What was under way, so that it can begin again if the element is moved in the page. */
  private task: ((signal: AbortSignal) => Promise<void>) | undefined;

  constructor(
    readonly judge: PuzzleJudge,
    private readonly listener: AttemptListener,
  ) {
    this.game = judge.start;
  }

  /** After a failure the player may play on, to see that nothing helps. A ko cannot be fought out here. */
  get takesMoves(): boolean {
    const mayDoubt =
      this.verdict === "failed" &&
      !this.judge.endsAtMistake &&
      !["captured", "ko", "only-ko"].includes(this.outcome ?? "");
    const isOpen = !this.verdict || mayDoubt;
    return isOpen && !this.busy && this.game.toPlay === this.judge.start.toPlay;
  }

  /** `point` must be legal. */
  play(point: Point): void {
    const game = (this.game = this.game.play(point));
    this.run(async (signal) => {
      const { verdict, reply, outcome } = await runInSlices(this.judge.rule(game), { signal });
      if (reply) this.game = game.force(reply);
      if (this.verdict) {
        // The player plays on, and what was proven of the last position may not hold in this one.
        if (this.outcome !== "unlisted") this.outcome = undefined;
        return this.conclude(signal);
      }
      this.verdict = verdict;
      this.outcome = outcome;
      if (verdict === "failed") {
        this.mistake = game;
        this.mistakes++;
        this.run((signal) => this.playOut(signal));
      }
      this.listener.reported(verdict);
    });
  }

  retry(): void {
    this.rewind(this.judge.start);
  }

  /** Takes back the move that failed. */
  takeBack(): void {
    this.rewind(this.mistake?.previous ?? this.judge.start);
  }

  reveal(): void {
    this.retry();
    this.verdict = "shown";
    this.revealed = true;
    this.run((signal) => this.playOut(signal));
    this.listener.reported("shown");
  }

  stop(): void {
    this.running.abort();
  }

  /** Goes on with what was stopped, or else reads ahead. */
  resume(): void {
    if (this.task) return this.run(this.task);
    this.stop();
    const { signal } = (this.running = new AbortController());
    runInSlices(this.judge.prepare(), { signal, background: true }).catch((error: unknown) =>
      rethrowUnless(signal, error),
    );
  }

  private rewind(game: Game): void {
    this.game = game;
    this.verdict = this.outcome = this.mistake = this.task = undefined;
    this.busy = false;
    this.resume();
    this.listener.changed();
  }

  private async playOut(signal: AbortSignal): Promise<void> {
    for (const point of await runInSlices(this.judge.line(this.game), { signal })) {
      await new Promise((resume) => setTimeout(resume, PACE_MS));
      signal.throwIfAborted();
      this.game = this.game.force(point);
      this.listener.changed();
    }
    await this.conclude(signal);
  }

  private async conclude(signal: AbortSignal): Promise<void> {
    const { game, outcome } = this;
    this.task = (again) => this.conclude(again);
    this.listener.changed();
    if (outcome !== "unlisted")
      this.outcome = (await runInSlices(this.judge.outcome(game), { signal })) ?? outcome;
    this.busy = false;
    this.listener.reported();
  }

  private run(task: (signal: AbortSignal) => Promise<void>): void {
    this.stop();
    const { signal } = (this.running = new AbortController());
    this.task = task;
    this.busy = true;
    this.listener.changed();
    task(signal).then(
      () => {
        if (signal.aborted) return;
        this.task = undefined;
        this.busy = false;
        this.listener.changed();
      },
      (error: unknown) => rethrowUnless(signal, error),
    );
  }
}

function rethrowUnless(signal: AbortSignal, error: unknown): void {
  if (!signal.aborted) throw error;
}
