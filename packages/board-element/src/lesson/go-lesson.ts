import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { Announcer } from "../element/announcer.js";
import { emit, type GoErrorDetail } from "../element/emit.js";
import { GoContainer } from "../element/go-container.js";
import { lessonText } from "../language/en/lesson.js";
import { teacherText } from "../language/en/teacher.js";
import { Localizer } from "../language/localizer.js";
import { LessonAttempt } from "./lesson-attempt.js";
import { LESSONS } from "./lessons/index.js";
import { lessonStyles } from "./styles.js";
import type { Moment } from "./tasks/task.js";
import { boardView, scoreView, stepsView, withTerms } from "./views.js";

/** The detail of a lesson's `go-solved` and `go-failed`. */
export interface LessonDetail {
  lesson: number;
  /** Counted from 1. */
  step: number;
  /** Whether every step of the lesson has been solved. */
  finished: boolean;
}

/**
 * One of seven short lessons that teach Go from the first stone. Each leads on to the next, and the last to a
 * 9×9 game against the computer.
 *
 * @tag go-lesson
 * @attr {string} lang - `en`, `de`, or a language given to `registerLanguage`. By default the page's language.
 * @fires {CustomEvent<LessonDetail>} go-solved - A step was solved. `detail` is `{lesson, step, finished}`.
 * @fires {CustomEvent<LessonDetail>} go-failed - A try was wrong. `detail` is the same.
 * @fires {CustomEvent<{lesson: number}>} go-next - The learner leaves the finished `detail.lesson`. Cancel it to show the next lesson, or the game, yourself.
 * @fires {CustomEvent<GoErrorDetail>} go-error - There is no such lesson, or the game cannot be loaded.
 * @csspart board - The `<go-board>`.
 * @csspart title - The lesson's name.
 * @csspart steps - The dots that show the steps.
 * @csspart prompt - What to do.
 * @csspart message - The answer to a try, a hint or an error.
 * @csspart score - The count in the last lesson.
 * @cssprop --go-lesson-height - The height that the lesson fits itself into. By default the window's.
 */
export class GoLesson extends GoContainer {
  static override styles: CSSResultGroup = [GoContainer.styles, lessonStyles];

  /** 1 liberties (the default), 2 chains, 3 no suicide, 4 ko, 5 two eyes, 6 the ladder, 7 counting. */
  @property() lesson: number | string | undefined;

  /** The steps that the learner has solved before, such as `1 2`. The lesson opens at the first other one. */
  @property() solved: string | undefined;

  protected override readonly coordinatesByDefault = true;

  @state() private firstGame: "showing" | "unreachable" | undefined;

  private readonly localizer = new Localizer(this, lessonText);
  private readonly teacher = new Localizer(this, teacherText);
  private readonly announcer = new Announcer();
  private readonly attempt = new LessonAttempt(this, (moment) => this.report(moment));
  private focusesBoard = false;

  private get number(): number {
    return Number((this.lesson ?? "") === "" ? 1 : this.lesson);
  }

  /** What the teacher says at the moment. */
  private get remark(): string | undefined {
    const { text } = this.localizer;
    const { task, moment, hint } = this.attempt;
    if (this.firstGame === "unreachable") return text.noGame;
    if (!hint) return (moment.verdict === "solved" ? task.praise : moment.says)?.(this.teacher.text);
    if (!hint.input) return text.tooLate;
    return task.button && hint.input === task.button
      ? text.press(text[task.button])
      : text.tryPoint(hint.input);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const solved = `${this.solved ?? ""}`.match(/\d+/g)?.map((step) => Number(step) - 1) ?? [];
    if (this.hasUpdated && !changed.has("lesson")) {
      if (changed.has("solved")) this.attempt.addSolved(solved);
      return;
    }
    this.firstGame = undefined;
    const lesson = LESSONS[this.number - 1];
    this.attempt.begin(lesson ?? LESSONS[0]!, solved);
    if (!lesson) this.fail("no-such-lesson", this.localizer.text.noSuchLesson(LESSONS.length));
  }

  protected override render(): TemplateResult {
    const { text } = this.localizer;
    const content = !LESSONS[this.number - 1]
      ? html`<p class="message error" part="message" role="alert">${text.noSuchLesson(LESSONS.length)}</p>`
      : this.firstGame === "showing"
        ? html`<div class="stack">
            <go-game size="9" opponent="beginner"></go-game>
            <button class="quiet back" @click=${() => this.turnTo(() => (this.firstGame = undefined))}>
              ${text.back}
            </button>
          </div>`
        : this.renderLesson();
    return html`<div class="frame" tabindex="-1">${content}${this.announcer.region}</div>`;
  }

  protected override async updated(): Promise<void> {
    if (!this.focusesBoard) return;
    this.focusesBoard = false;
    const board = this.renderRoot.querySelector("go-board");
    await board?.updateComplete;
    const shown = board ?? this.renderRoot.querySelector<HTMLElement>(".frame");
    shown?.focus({ preventScroll: true });
    // On a phone the learner has scrolled down to the button.
    shown?.scrollIntoView({ block: "nearest" });
    const { about, prompt } = this.attempt.task;
    if (board) this.say(`${about(this.teacher.text)} ${prompt(this.teacher.text)}`);
  }

  private renderLesson(): TemplateResult {
    const { attempt, remark } = this;
    const { text, language } = this.localizer;
    const { game, dead, verdict, says } = attempt.moment;
    const tone = attempt.hint || !verdict ? "" : verdict === "solved" ? "good" : "error";
    return html`<div class="lesson ${verdict || says ? "answered" : ""} ${attempt.isOver ? "over" : ""}">
      <header>
        <p class="muted">${text.lesson(this.number, LESSONS.length)}</p>
        <h2 part="title">${attempt.lesson.title(this.teacher.text)}</h2>
        ${stepsView(attempt, text, (index) => this.turnTo(() => attempt.open(index)))}
      </header>
      <div class="words stack">
        <p class="about">${withTerms(attempt.task.about(this.teacher.text))}</p>
        <p class="prompt" part="prompt">
          <go-stone color="black" aria-hidden="true"></go-stone>${attempt.task.prompt(this.teacher.text)}
        </p>
        ${remark ? html`<p class="message ${tone}" part="message">${withTerms(remark)}</p>` : nothing}
        ${dead ? scoreView(game, dead, text, language) : nothing}
      </div>
      ${boardView(attempt)}
      <div class="actions row">${this.renderActions()}</div>
    </div>`;
  }

  private renderActions(): TemplateResult[] {
    const { attempt } = this;
    const { text } = this.localizer;
    const { task, moment, nextIndex } = attempt;
    const button = (label: string, act: () => unknown, kind = "primary"): TemplateResult =>
      html`<button class=${kind} @click=${act}>${label}</button>`;
    const retry = (): void => this.turnTo(() => attempt.retry());
    if (moment.verdict === "failed") return [button(text.retry, retry)];
    if (moment.verdict === "solved") {
      if (nextIndex !== undefined)
        return [button(text.next, () => this.turnTo(() => attempt.open(nextIndex)))];
      return [button(this.number < LESSONS.length ? text.nextLesson : text.play, () => this.moveOn())];
    }
    const own = task.button;
    return [
      ...(own ? [button(text[own], () => attempt.act(own))] : []),
      attempt.hint && !attempt.hint.input
        ? button(text.retry, retry)
        : button(text.hint, () => this.giveHint(), ""),
    ];
  }

  /** Shows something else, and takes the keyboard there: the button that was pressed is gone. */
  private turnTo(change: () => unknown): void {
    change();
    this.focusesBoard = true;
  }

  private giveHint(): void {
    if (!this.attempt.takesInput) return;
    this.attempt.askForHint();
    this.say(this.remark);
  }

  private async moveOn(): Promise<void> {
    const { number } = this;
    if (!emit(this, "go-next", { lesson: number }, true)) return;
    if (number < LESSONS.length)
      return this.turnTo(() => Object.assign(this, { lesson: number + 1, solved: undefined }));
    try {
      await import("../game/define.js");
      if (this.number === number) this.turnTo(() => (this.firstGame = "showing"));
    } catch (cause) {
      this.firstGame = "unreachable";
      this.say(this.remark);
      this.fail("unreachable", this.localizer.text.noGame, cause);
    }
  }

  private report({ verdict }: Moment): void {
    const { index, solved, lesson } = this.attempt;
    // The board announces the move when it renders, and the remark belongs after that.
    const { remark } = this;
    setTimeout(() => this.say(remark));
    if (!verdict) return;
    const detail: LessonDetail = {
      lesson: this.number,
      step: index + 1,
      finished: solved.size === lesson.tasks.length,
    };
    emit(this, verdict === "solved" ? "go-solved" : "go-failed", detail);
  }

  private say(words: string | undefined): void {
    if (words) this.announcer.say(words.replaceAll("*", ""));
  }

  private fail(code: string, message: string, cause?: unknown): void {
    emit(this, "go-error", { code, message, cause } satisfies GoErrorDetail);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "go-lesson": GoLesson;
  }
  interface HTMLElementEventMap {
    "go-next": CustomEvent<{ lesson: number }>;
  }
}
