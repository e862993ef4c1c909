import { dailyPuzzleId } from "@hinoki-go/board-element/puzzles";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { puzzlesText } from "../../language/en/puzzles.js";
import { trainingText } from "../../language/en/training.js";
import { CHECK, icon } from "../icon.js";
import { currentLanguage, translate } from "../language.js";
import { Page } from "../page.js";
import { progress } from "../records/progress.js";
import { figure } from "../standing/figures.js";
import { returnsOf } from "../training/choice.js";
import { standingOf } from "../training/standing.js";
import { syncTraining } from "../training/training-sync.js";
import { training } from "../training/training.js";
import { watch } from "../watch.js";
import { firstOpen, LEVELS, solvedAmong } from "./order.js";
import { overviewStyles } from "./overview-styles.js";
import "./puzzle-picture.js";
import { streakView } from "./streak-view.js";
import { Today } from "./today.js";

@customElement("puzzles-page")
export default class PuzzlesPage extends Page {
  static override styles = overviewStyles;

  /** The level whose puzzles are listed. */
  @state() private opened = Number(this.query.get("level") ?? -1);

  private readonly today = new Today(this);

  constructor() {
    super();
    watch(this, progress, training);
    void syncTraining();
  }

  protected get pageTitle(): string {
    return translate(puzzlesText).title;
  }

  protected override render(): TemplateResult {
    const text = translate(puzzlesText);
    const today = this.today.date;
    const isDone = progress.current.days.includes(today);
    const day = new Date().toLocaleDateString(currentLanguage(), {
      weekday: "long",
      day: "numeric",
      month: "long",
    });
    return html`<h1>${text.title}</h1>
      <p class="lead">${text.lead}</p>
      <section class="daily card">
        <a class="picture" href="/puzzles/daily" tabindex="-1" aria-hidden="true">
          <puzzle-picture puzzle=${dailyPuzzleId(today)!}></puzzle-picture>
        </a>
        <div class="stack">
          <div>
            <h2>${text.daily}</h2>
            <span class="muted">${day}</span>
          </div>
          ${streakView(today)}
          <a class="button ${isDone ? "" : "primary"}" href="/puzzles/daily">
            ${isDone ? html`${icon(CHECK)} ${text.solvedToday}` : text.solveToday}
          </a>
        </div>
      </section>
      ${trainingCard(today)}
      <h2>${text.levelsHeading}</h2>
      <ol class="levels">
        ${LEVELS.map((ids, index) => this.renderLevel(ids, index))}
      </ol>
      <nav class="links" aria-label=${text.title}>
        <a href="/learn">${text.learn}</a>
        <a href="/share?daily">${text.embed}</a>
      </nav>`;
  }

  private renderLevel(ids: string[], level: number): TemplateResult {
    const text = translate(puzzlesText);
    const [name, about] = text.levels[level]!;
    const solved = solvedAmong(ids);
    const next = firstOpen(ids);
    const isOpen = this.opened === level;
    return html`<li class="card">
      <a class="picture" href="/puzzles/${next ?? ids[0]}" tabindex="-1" aria-hidden="true">
        <puzzle-picture puzzle=${next ?? ids[0]!}></puzzle-picture>
      </a>
      <div class="about">
        <h3 id="level-${level}">
          <span class="muted">${level ? text.level(level) : text.afterLessons}</span> ${name}
        </h3>
        <p class="muted">${about}</p>
      </div>
      <label class="tally">
        <progress max=${ids.length} .value=${solved}></progress>
        ${text.tally(solved, ids.length)}
      </label>
      <div class="actions row">
        ${
          next
            ? html`<a class="button primary" href="/puzzles/${next}" aria-describedby="level-${level}"
                >${solved ? text.resume : text.start}</a
              >`
            : nothing
        }
        <button
          aria-expanded=${isOpen}
          aria-describedby="level-${level}"
          @click=${() => (this.opened = isOpen ? -1 : level)}
        >
          ${text.choose}
        </button>
      </div>
      ${isOpen ? listView(ids) : nothing}
    </li>`;
  }
}

function trainingCard(today: string): TemplateResult {
  const [text, { rating, waiting }] = [translate(puzzlesText), translate(trainingText)];
  const standing = standingOf(training.entries);
  const due = returnsOf(standing).filter(({ date }) => date <= today).length;
  const facts = [
    standing.ratings.length > 0 && `${rating}: ${figure(Math.round(standing.player.rating))}.`,
    due > 0 && waiting(due),
  ].filter(Boolean);
  return html`<section class="training card">
    <div>
      <h2>${text.training}</h2>
      <p class="muted">${text.trainingAbout}</p>
      ${facts.length > 0 ? html`<p><strong>${facts.join(" ")}</strong></p>` : nothing}
    </div>
    <a class="button primary" href="/puzzles/training">${text.train}</a>
  </section>`;
}

function listView(ids: string[]): TemplateResult {
  const text = translate(puzzlesText);
  const solved = new Set(progress.current.puzzles);
  return html`<ol class="numbers">
    ${ids.map((id, index) => {
      const label = solved.has(id) ? `${text.named(id)}, ${text.solved}` : text.named(id);
      return html`<li>
        <a class=${solved.has(id) ? "solved" : ""} href="/puzzles/${id}" aria-label=${label}>${index + 1}</a>
      </li>`;
    })}
  </ol>`;
}
