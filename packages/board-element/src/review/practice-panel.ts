// Starts "Try to find it" and the game against the computer, and says how each stands.
import type { CoachedMistake, Engine, Level } from "@hinoki-go/engine";
import { html, nothing, type ReactiveController, type ReactiveElement, type TemplateResult } from "lit";
import type { Announcer } from "../element/announcer.js";
import type { ReviewText } from "../language/en/review.js";
import type { AnalysisBoard } from "./analysis-board.js";
import { Quiz } from "./quiz.js";
import type { ListedMistake } from "./reviewed-game.js";
import { Sparring } from "./sparring.js";
import type { ReviewParts } from "./view.js";
import { leadOf, lossOf, nameOf, reasonOf } from "./wording.js";

function quizStatus({ last, mistake }: Quiz, text: ReviewText): string {
  const { find } = text;
  if (!last) return find.task(text.colors[mistake.color], nameOf(mistake.played, text), mistake.move);
  const point = nameOf(last.point, text);
  if (last.verdict === "same" || last.verdict === "failed") return find[last.verdict];
  if (last.verdict !== "found") return find[last.verdict](point);
  return last.point === mistake.better ? find.best(point) : find.good(point, nameOf(mistake.better, text));
}

function sparringStatus({ hasFailed, count, takesMoves, moves, game }: Sparring, text: ReviewText): string {
  const { playOn } = text;
  if (hasFailed) return playOn.failed;
  if (count) return playOn.counted(leadOf(count.margin, text));
  if (!takesMoves) return playOn.thinking;
  if (!moves) return playOn.yourTurn;
  return game.lastMove!.point === "pass" ? playOn.passed : playOn.answered(game.lastMove!.point);
}

const button = (label: string, press: () => void, kind = "", isOn = true): TemplateResult =>
  html`<button class=${kind} aria-disabled=${!isOn} @click=${() => isOn && press()}>${label}</button>`;

export class PracticePanel implements ReactiveController {
  level: Level = "medium";
  private readonly found = new WeakSet<ListedMistake>();
  private said = "";

  constructor(
    private readonly host: ReactiveElement,
    private readonly board: AnalysisBoard,
    private readonly localizer: { readonly text: ReviewText },
    private readonly announcer: Announcer,
  ) {
    host.addController(this);
  }

  get editor(): AnalysisBoard["editor"] {
    return this.board.editor;
  }

  readonly engine = (): Promise<Engine> => this.board.engine.get();

  readonly changed = (): void => {
    const { practice } = this.board;
    if (practice instanceof Quiz && !practice.takesMoves) this.found.add(practice.mistake);
    this.host.requestUpdate();
  };

  hostUpdated(): void {
    const { status } = this;
    if (status && status !== this.said) this.announcer.say(status);
    this.said = status;
  }

  hostDisconnected(): void {
    this.board.practise(undefined);
  }

  render(): ReviewParts["practice"] {
    const { text } = this.localizer;
    const { practice, explained } = this.board;
    const { mistakes } = this;
    const next =
      mistakes.find((each) => each === explained) ??
      mistakes.find((each) => !this.found.has(each)) ??
      mistakes[0];
    const find =
      next &&
      html`<button class="primary" part="find" @click=${() => this.ask(next)}>${text.find.start}</button>`;
    return {
      find,
      playOn: html`<button part="play-on" @click=${() => this.playOn()}>${text.playOn.start}</button>`,
      panel:
        practice instanceof Quiz
          ? this.renderQuiz(practice)
          : practice instanceof Sparring
            ? this.renderSparring(practice)
            : nothing,
    };
  }

  private get mistakes(): CoachedMistake[] {
    const { reviewed, job } = this.board;
    return (reviewed?.listed(job.review) ?? []).filter((each): each is CoachedMistake => !!each.alternatives);
  }

  private get status(): string {
    const { practice } = this.board;
    const { text } = this.localizer;
    if (practice instanceof Quiz) return quizStatus(practice, text);
    return practice instanceof Sparring ? sparringStatus(practice, text) : "";
  }

  private ask(mistake: CoachedMistake): void {
    const { board } = this;
    const cursor = board.reviewed!.atMove(mistake.move - 1);
    // First, so that arriving there does not read the answer out.
    board.practise(new Quiz(mistake, cursor, this.engine, this.changed));
    board.editor.go(cursor);
  }

  private playOn(color = this.board.color): void {
    const { cursor, toPlay, variation } = this.board.reviewed!;
    const first = variation ? cursor.game.toPlay : toPlay;
    const sparring = new Sparring(this, color ?? first, first);
    this.board.practise(sparring);
    sparring.resume();
  }

  private renderPanel(title: string, tone: string, more: unknown, buttons: unknown): TemplateResult {
    return html`<section class="coach stack" part="practice" tabindex="-1" aria-label=${title}>
      <p class="heading">${title}</p>
      <p class="verdict ${tone}" part="verdict">${this.status}</p>
      ${more}
      <div class="row">${buttons}</div>
      ${button(this.localizer.text.backToReview, () => this.board.practise(undefined), "quiet")}
    </section>`;
  }

  private renderQuiz(quiz: Quiz): TemplateResult {
    const { board, mistakes } = this;
    const { text } = this.localizer;
    const { mistake, last, takesMoves } = quiz;
    const place = mistakes.indexOf(mistake) + 1;
    const next = mistakes.at(place);
    const reason = takesMoves ? "" : reasonOf(mistake, text);
    const playOn = (): void => {
      board.practise(undefined);
      board.editor.play([{ color: mistake.color, point: last!.point }]);
      this.playOn(mistake.color);
    };
    const mayPass = takesMoves && mistake.better === "pass";
    return this.renderPanel(
      text.find.title(place, mistakes.length),
      last?.verdict ?? "",
      reason ? html`<p class="muted">${lossOf(mistake, text)} ${reason}</p>` : nothing,
      html`${mayPass ? button(text.passButton, () => quiz.choose("pass")) : nothing}
      ${button(takesMoves ? text.find.reveal : text.find.explain, () => board.explain(mistake))}
      ${takesMoves ? nothing : button(text.playOn.fromHere, playOn)}
      ${next ? button(text.find.next, () => this.ask(next), takesMoves ? "" : "primary") : nothing}`,
    );
  }

  private renderSparring(sparring: Sparring): TemplateResult {
    const { text } = this.localizer;
    const choose = ({ target }: Event): unknown =>
      (this.level = (target as HTMLSelectElement).value as Level);
    const options = Object.entries(text.playOn.levels).map(
      ([level, name]) => html`<option value=${level} .selected=${level === this.level}>${name}</option>`,
    );
    return this.renderPanel(
      text.playOn.title(text.colors[sparring.color]),
      "",
      html`<label class="level"
        >${text.playOn.level}<select @change=${choose}>
          ${options}
        </select></label
      >`,
      html`${sparring.hasFailed ? button(text.retry, () => sparring.resume(), "primary") : nothing}
      ${button(text.passButton, () => sparring.choose("pass"), "", sparring.takesMoves)}
      ${button(text.playOn.undo, () => sparring.undo(), "", sparring.canUndo)}`,
    );
  }
}
