import type { ReactiveController, ReactiveControllerHost } from "lit";
import { nextCheckpoint, type Input, type Lesson, type Moment, type Task } from "./tasks/task.js";

/** Long enough to see one's own move before White's. */
const REPLY_MS = 550;

/** The learner's way through one lesson: which task is open, how it stands, and which are solved. */
export class LessonAttempt implements ReactiveController {
  lesson!: Lesson;
  index = 0;
  moment!: Moment;
  /** Set from asking for a hint until the next move; `input` is missing if the task is lost. */
  hint: { input: Input | undefined } | undefined;
  /** Whether a hint has named a point, which the learner must then be able to find. */
  hasNamedPoint = false;
  readonly solved = new Set<number>();

  /** Where Try again leads. */
  private checkpoint!: Moment;
  private coming: Moment[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly onMoment: (moment: Moment) => void,
  ) {
    host.addController(this);
  }

  get task(): Task {
    return this.lesson.tasks[this.index]!;
  }

  get isOver(): boolean {
    return this.moment.verdict === "solved" || this.moment.verdict === "failed";
  }

  get takesInput(): boolean {
    return !this.isOver && !this.coming.length;
  }

  /** The next task that is not solved yet; after the last, one that was skipped. */
  get nextIndex(): number | undefined {
    const open = [...this.lesson.tasks.keys()].filter((index) => !this.solved.has(index));
    return open.find((index) => index > this.index) ?? open[0];
  }

  /** Opens the first task that is not among the `solved`. */
  begin(lesson: Lesson, solved: number[]): void {
    this.lesson = lesson;
    this.solved.clear();
    this.addSolved(solved);
    this.open([...lesson.tasks.keys()].find((index) => !this.solved.has(index)) ?? 0);
  }

  addSolved(indexes: number[]): void {
    for (const index of indexes) if (this.lesson.tasks[index]) this.solved.add(index);
  }

  open(index: number): void {
    this.index = index;
    this.checkpoint = this.task.start;
    this.retry();
  }

  retry(): void {
    clearTimeout(this.timer);
    this.coming = [];
    this.show({ ...this.checkpoint, says: undefined, verdict: undefined });
  }

  act(input: Input): void {
    if (!this.takesInput) return;
    this.checkpoint = nextCheckpoint(this.task, this.moment, this.checkpoint);
    this.coming = this.task.answer(this.moment, input);
    this.advance();
  }

  askForHint(): void {
    const input = this.task.hint(this.moment);
    this.hint = { input };
    if (input && input !== this.task.button) this.hasNamedPoint = true;
    this.host.requestUpdate();
  }

  hostConnected(): void {
    if (this.coming.length) this.advance();
  }

  hostDisconnected(): void {
    clearTimeout(this.timer);
  }

  private advance(): void {
    const moment = this.coming.shift()!;
    if (this.coming.length) this.timer = setTimeout(() => this.advance(), REPLY_MS);
    if (moment.verdict === "solved") this.solved.add(this.index);
    this.show(moment);
    this.onMoment(moment);
  }

  private show(moment: Moment): void {
    this.moment = moment;
    this.hint = undefined;
    this.host.requestUpdate();
  }
}
