import type { PuzzleDetail } from "@hinoki-go/board-element";
import "@hinoki-go/board-element/go-exercise";
import { calendarDate } from "@hinoki-go/board-element/puzzles";
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { TrainingEntry } from "../../api/training.js";
import { puzzlesText } from "../../language/en/puzzles.js";
import { loadingText } from "../../language/en/requests.js";
import { trainingText } from "../../language/en/training.js";
import { session } from "../account/session.js";
import { translate } from "../language.js";
import { Page } from "../page.js";
import { recordRevealed, recordSolved } from "../puzzles/counting.js";
import { solvingStyles } from "../puzzles/solving-styles.js";
import { syncProgress } from "../records/progress-sync.js";
import { progress } from "../records/progress.js";
import { api, json } from "../requests/request.js";
import "../standing/elo-chart.js";
import { figure, signed } from "../standing/figures.js";
import { stored } from "../stored.js";
import { watch } from "../watch.js";
import { exerciseAgain, nextExercise, ratingOf, returnsOf, type Exercise } from "./choice.js";
import { gameLink } from "./own-list.js";
import { standingOf, type Standing } from "./standing.js";
import { syncTraining } from "./training-sync.js";
import { training } from "./training.js";

/** How long the first puzzle waits for what other devices have done. */
const PATIENCE_MS = 3000;
const CHART_LENGTH = 200;
/** Above this deviation a rating has a question mark. */
const UNSURE = 110;

const puzzleRatings = stored<Record<string, number>>("puzzle-ratings", 1, {});

/** How the first try at the puzzle on the board went. */
interface Ending {
  solved: boolean;
  hinted: boolean;
  /** Of the player's rating, if the try was rated. */
  change?: number;
}

@customElement("training-page")
export default class TrainingPage extends Page {
  static override styles = css`
    training-page {
      .rating {
        display: flex;
        flex-wrap: wrap;
        align-items: baseline;
        gap: 0 0.6em;

        strong {
          font-size: 2rem;
          font-variant-numeric: tabular-nums;
          line-height: 1.1;
        }
      }
      .up {
        color: var(--go-good);
      }
      .down {
        color: var(--go-danger);
      }
      elo-chart .plot {
        padding-right: 0.5rem;

        > svg {
          height: 5.5rem;
        }
      }
      .ways-out {
        margin-top: 1rem;
      }
      .finding {
        min-height: 60vh;
      }
      ${solvingStyles}
    }
  `;

  @state() private isReady = false;
  @state() private exercise: Exercise | undefined;
  @state() private ending: Ending | undefined;
  /** The exercise that could not be loaded or set up. */
  @state() private broken: Exercise | undefined;
  private readonly skipped = new Set<string>();
  private worked: { entries: TrainingEntry[]; standing: Standing } | undefined;

  constructor() {
    super();
    watch(this, training, session);
    const ratings = json(api["puzzle-ratings"].$get()).then(puzzleRatings.set, () => {});
    const heard = Promise.all([ratings, syncTraining().then(syncProgress)]);
    void Promise.race([heard, new Promise((late) => setTimeout(late, PATIENCE_MS))]).then(() => {
      this.isReady = true;
      this.exercise ??= this.choose();
    });
  }

  protected get pageTitle(): string {
    return translate(trainingText).title;
  }

  private get standing(): Standing {
    const { entries } = training;
    if (this.worked?.entries !== entries) this.worked = { entries, standing: standingOf(entries) };
    return this.worked.standing;
  }

  private choose(): Exercise | undefined {
    const { puzzles, revealed } = progress.current;
    return nextExercise(this.standing, {
      today: calendarDate(),
      ratings: puzzleRatings.get(),
      known: new Set([...puzzles, ...revealed]),
      skipped: this.skipped,
    });
  }

  private show(exercise: Exercise | undefined): void {
    this.exercise = exercise;
    this.ending = undefined;
    // The button that was pressed goes with the old puzzle.
    this.querySelector("h1")!.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  private goOn(): void {
    if (!this.ending) this.skipped.add(this.exercise!.id);
    this.show(this.choose());
  }

  protected override willUpdate(): void {
    const { exercise, standing } = this;
    if (!exercise?.own || standing.own.has(exercise.id)) return;
    this.exercise = this.choose();
    this.ending = undefined;
  }

  /** Only the first verdict on a puzzle counts. After it the player is free to try things. */
  private judge(solved: boolean): void {
    if (this.ending) return;
    const { id, reason } = this.exercise!;
    const before = this.standing;
    const hinted = before.puzzles.get(id)?.hinted ?? false;
    const first = {
      puzzle: ratingOf(id, { ratings: puzzleRatings.get() }),
      player: Math.round(before.player.rating),
      deviation: Math.round(before.player.deviation),
    };
    const isRated = reason === "new" && !(solved && hinted);
    training.addTry(id, solved ? "solved" : "failed", isRated ? first : undefined);
    const { player, ratings } = this.standing;
    const change =
      ratings.length > before.ratings.length ? Math.round(player.rating) - first.player : undefined;
    this.ending = { solved, hinted, change };
  }

  private onSolved({ detail }: CustomEvent<PuzzleDetail>): void {
    this.judge(true);
    void recordSolved(detail);
  }

  private onRevealed(event: CustomEvent<PuzzleDetail>): void {
    this.judge(false);
    recordRevealed(event);
  }

  private onHint(): void {
    const { id } = this.exercise!;
    if (!this.ending && !this.standing.puzzles.get(id)?.hinted) training.addTry(id, "hint");
  }

  protected override render(): TemplateResult {
    const text = translate(trainingText);
    const { exercise, standing } = this;
    const today = calendarDate();
    return html`<h1 class="visually-hidden" tabindex="-1">${text.title}</h1>
      ${
        exercise
          ? keyed(exercise, this.renderExercise(exercise, today))
          : html`<p class="finding muted" role="status">${this.isReady ? text.noneLeft : text.finding}</p>`
      }
      ${exercise && exercise === this.broken ? this.renderWaysOut() : nothing}
      <own-list
        .standing=${standing}
        today=${today}
        @practise=${({ detail }: CustomEvent<string>) => this.show(exerciseAgain(standing, detail, today))}
      ></own-list>
      <nav class="links" aria-label=${text.title}>
        <a href="/puzzles">${translate(puzzlesText).all}</a>
        <a href="/rules#puzzles">${text.help}</a>
      </nav>`;
  }

  private renderExercise({ id, own, turn, reason }: Exercise, today: string): TemplateResult {
    const [text, { next, skip }] = [translate(trainingText), translate(puzzlesText)];
    const { ending, standing } = this;
    const waiting = returnsOf(standing).filter(({ date }) => date <= today).length;
    const about =
      reason === "new"
        ? text.rated(figure(ratingOf(id, { ratings: puzzleRatings.get() })))
        : text.reasons[reason];
    return html`<go-exercise
      .puzzle=${own ? undefined : id}
      .own=${own?.position}
      .turn=${turn}
      @go-solved=${this.onSolved}
      @go-failed=${() => this.judge(false)}
      @go-revealed=${this.onRevealed}
      @go-hint=${this.onHint}
      @go-error=${() => (this.broken = this.exercise)}
    >
      <button class=${ending?.solved ? "primary" : ""} @click=${this.goOn}>${ending ? next : skip}</button>
      <div class="aside" slot="aside">
        ${
          own
            ? html`<p class="origin">${text.from(own.position.move)} ${gameLink(own)}</p>
                <div class="row">
                  <button @click=${() => this.querySelector("own-list")!.askToDrop(id)}>
                    ${text.dropThis}
                  </button>
                </div>`
            : nothing
        }
        <div role="status">
          ${this.renderRating()}
          <span class="muted"
            >${this.consequence(id, today) || about} ${waiting ? text.waiting(waiting) : nothing}</span
          >
        </div>
        ${this.renderChart()}
      </div>
    </go-exercise>`;
  }

  /** A browser does not ask again for a module that has failed, so only a reload can bring it. */
  private renderWaysOut(): TemplateResult {
    return html`<div class="row ways-out">
      <button class="primary" @click=${() => location.reload()}>${translate(loadingText).retry}</button>
      <button @click=${this.goOn}>${translate(puzzlesText).skip}</button>
    </div>`;
  }

  private renderRating(): TemplateResult {
    const { rating, deviation } = this.standing.player;
    const change = this.ending?.change;
    return html`<div class="rating">
      <span>${translate(trainingText).rating}</span>
      <strong>${figure(Math.round(rating))}${deviation > UNSURE ? "?" : ""}</strong>
      ${change === undefined ? nothing : html`<b class=${change < 0 ? "down" : "up"}>${signed(change)}</b>`}
    </div>`;
  }

  private renderChart(): TemplateResult | typeof nothing {
    const history = this.standing.ratings.map(({ at, rating }, games) => ({ games, at, elo: rating }));
    if (history.length < 2) return nothing;
    return html`<elo-chart
      .history=${history.slice(-CHART_LENGTH)}
      .text=${translate(trainingText).chart}
    ></elo-chart>`;
  }

  /** What a hint or the verdict means for the rating, and for seeing the puzzle again. */
  private consequence(id: string, today: string): string {
    const text = translate(trainingText);
    const { ending, exercise } = this;
    const { due, hinted } = this.standing.puzzles.get(id) ?? {};
    if (!ending) return hinted && exercise!.reason === "new" ? text.hinted : "";
    const days = due && Math.round((Date.parse(due.date) - Date.parse(today)) / 86_400_000);
    if (days) return text.returnsIn(days);
    if (exercise!.reason === "due") return text.done;
    return ending.hinted && exercise!.reason === "new" ? text.hinted : "";
  }
}
