import type { PuzzleDetail } from "@hinoki-go/board-element";
import "@hinoki-go/board-element/go-puzzle";
import { calendarDate, dailyPuzzleId } from "@hinoki-go/board-element/puzzles";
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { puzzlesText } from "../../language/en/puzzles.js";
import { translate } from "../language.js";
import { Page } from "../page.js";
import { syncProgress } from "../records/progress-sync.js";
import { progress } from "../records/progress.js";
import { watch } from "../watch.js";
import { isRevealed, recordFailed, recordRevealed, recordSolved } from "./counting.js";
import { solvingStyles } from "./solving-styles.js";
import { streakStyles, streakView } from "./streak-view.js";
import { dayToShow } from "./streak.js";
import { Today } from "./today.js";

@customElement("daily-page")
export default class DailyPage extends Page {
  static override styles = css`
    daily-page {
      ${solvingStyles}
      ${streakStyles}
    }
  `;

  private readonly today = new Today(this, dayToShow);

  constructor() {
    super();
    watch(this, progress);
    void syncProgress();
  }

  protected get pageTitle(): string {
    return translate(puzzlesText).daily;
  }

  protected override render(): TemplateResult {
    const text = translate(puzzlesText);
    const today = this.today.date;
    const asked = this.query.get("date") ?? "";
    // Earlier days are open for practice. Later ones stay a surprise.
    const date = dailyPuzzleId(asked) && asked < today ? asked : today;
    const note = date !== today ? text.practice : today !== calendarDate() ? text.pastMidnight : undefined;
    return html`<h1 class="visually-hidden">${text.daily}</h1>
      <go-puzzle
        daily
        date=${date}
        ?revealed=${isRevealed(dailyPuzzleId(date))}
        @go-solved=${({ detail }: CustomEvent<PuzzleDetail>) => recordSolved(detail, today)}
        @go-failed=${recordFailed}
        @go-revealed=${recordRevealed}
      >
        <div class="aside" slot="aside">
          ${note ? html`<p>${note} <a href="/puzzles/daily">${text.toToday}</a></p>` : nothing}
          ${streakView(today, { linked: true })}
          <nav class="row" aria-label=${text.title}>
            <a class="button" href="/puzzles">${text.more}</a>
            <a class="button" href="/share?daily${date === today ? "" : `=${date}`}">${text.embed}</a>
          </nav>
        </div>
      </go-puzzle>`;
  }
}
