import { runInSlices } from "@hinoki-go/engine/solver";
import type { Game, Point } from "@hinoki-go/rules";
import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { emit } from "../element/emit.js";
import { exerciseText } from "../language/en/exercise.js";
import type { PuzzleText } from "../language/en/puzzle.js";
import { Localizer } from "../language/localizer.js";
import type { PuzzleAttempt } from "../puzzle/attempt.js";
import type { PuzzleListener } from "../puzzle/author/author-source.js";
import { GoPuzzle } from "../puzzle/go-puzzle.js";
import type { Notes, PuzzleJudge } from "../puzzle/judge.js";
import type { OwnPuzzle } from "../review/own-puzzle.js";
import { hintArea, hintIdea, type HintIdea } from "./hint.js";
import { MistakeJudge } from "./own-judge.js";
import { ExerciseSource } from "./source.js";

/** The hints given so far in one attempt. */
interface Hints {
  attempt: PuzzleAttempt;
  adviser: Promise<PuzzleJudge | undefined>;
  isThinking?: boolean;
  idea?: HintIdea;
  /** It holds for one position. */
  area?: { game: Game; points: Point[] };
}

/**
 * A `<go-puzzle>` for training. It gives hints, can be turned or mirrored, and also poses the puzzles that `<go-review>`
 * finds in a game. Of the puzzle's sources it takes `puzzle` alone.
 *
 * @tag go-exercise
 * @attr {string} lang - `en`, `de`, or a language given to `registerLanguage`. By default the page's language.
 * @slot - Your own buttons or links, after the puzzle's.
 * @slot aside - Anything of your own, under the buttons.
 * @fires {CustomEvent<null>} go-hint - The player asked for a hint.
 * @csspart hint - The button for a hint.
 * @csspart comment - The hint.
 */
export class GoExercise extends GoPuzzle {
  /** One of the puzzles of a review's `go-puzzles`. It wins over `puzzle`. */
  @property({ attribute: false }) own: OwnPuzzle | undefined;

  /** From 0 to 7, the sum of: 1 to mirror left and right, 2 to mirror top and bottom, 4 to swap rows and columns. */
  @property({ type: Number }) turn = 0;

  /** @internal */
  declare protected readonly source: ExerciseSource;

  @state() private given: Hints | undefined;

  private readonly words = new Localizer(this, exerciseText);

  /** @internal */
  protected override follow(listener: PuzzleListener): ExerciseSource {
    return new ExerciseSource(this, listener);
  }

  /** @internal */
  protected override get text(): PuzzleText {
    const { attempt } = this;
    const { mistake, broken } = this.words.text;
    const text = { ...super.text, errors: { ...super.text.errors, "no-puzzle": broken } };
    if (!(attempt?.judge instanceof MistakeJudge)) return text;
    const { played } = attempt.judge;
    return {
      ...text,
      prompt: { ...text.prompt, none: played === "pass" ? mistake.promptAfterPass : mistake.prompt(played) },
      failed: attempt.mistake?.lastMove?.point === played ? mistake.repeated : mistake.failed,
    };
  }

  /** @internal */
  protected override notes(attempt: PuzzleAttempt): Notes {
    const notes = super.notes(attempt);
    if (!this.hints || attempt.verdict) return notes;
    const { text } = this.words;
    const { idea, area, isThinking } = this.hints;
    const points = area?.game === attempt.game ? area.points : [];
    const said = [
      idea && text.ideas[idea],
      points.length && text.area(points.join(", ")),
      isThinking && text.thinking,
    ];
    return {
      marks: [...notes.marks, ...points.map((point) => ({ point, type: "circle" as const }))],
      comment: said.filter(Boolean).join(" "),
    };
  }

  /** @internal */
  protected override renderMoreButtons(attempt: PuzzleAttempt): TemplateResult | typeof nothing {
    const { text } = this.words;
    if (attempt.verdict) return nothing;
    return html`<button part="hint" @click=${() => this.hint(attempt)}>
      ${this.hints?.idea ? text.where : text.hint}
    </button>`;
  }

  private get hints(): Hints | undefined {
    return this.given?.attempt === this.attempt ? this.given : undefined;
  }

  /** The idea first, and from then on the area of the next move. */
  private async hint(attempt: PuzzleAttempt): Promise<void> {
    if (!attempt.takesMoves || this.hints?.isThinking) return;
    const { game } = attempt;
    const before = this.hints ?? { attempt, adviser: this.source.newJudge() };
    this.given = { ...before, isThinking: true };
    emit(this, "go-hint");
    const adviser = (await before.adviser)!;
    const found = before.idea
      ? { area: { game, points: await runInSlices(hintArea(adviser, game)) } }
      : { idea: await runInSlices(hintIdea(adviser)) };
    if (attempt !== this.attempt) return;
    this.given = { ...before, ...found };
    this.speak();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "go-exercise": GoExercise;
  }
  interface HTMLElementEventMap {
    "go-hint": CustomEvent<null>;
  }
}
