import type { PuzzleDetail } from "@hinoki-go/board-element";
import "@hinoki-go/board-element/go-puzzle";
import { calendarDate, dailyPuzzleId } from "@hinoki-go/board-element/puzzles";
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { puzzlesText } from "../../language/en/puzzles.js";
import { translate } from "../language.js";
import { Page } from "../page.js";
import { progress } from "../records/progress.js";
import { watch } from "../watch.js";
import { recordRevealed, recordSolved, revealed } from "./record.js";
import { solvingStyles } from "./solving-styles.js";
import { streakStyles, streakView } from "./streak-view.js";
import { newDay } from "./today.js";

@customElement("daily-page")
export default class DailyPage extends Page {
  static override styles = css`
    daily-page {
      ${solvingStyles}
      ${streakStyles}
    }
  `;

  private openedAt = new Date();

  constructor() {
    super();
    watch(this, progress, revealed, {
      subscribe: (listener) =>
        newDay.subscribe(() => {
          this.openedAt = new Date();
          listener();
        }),
    });
  }

  protected get pageTitle(): string {
    return translate(puzzlesText).daily;
  }

  protected override render(): TemplateResult {
    const text = translate(puzzlesText);
    const today = calendarDate(this.openedAt);
    const asked = this.query.get("date") ?? "";
    // Earlier days are open for practice. Later ones stay a surprise.
    const date = dailyPuzzleId(asked) && asked < today ? asked : today;
    return html`<h1 class="visually-hidden">${text.daily}</h1>
      <go-puzzle
        daily
        date=${date}
        @go-solved=${({ detail }: CustomEvent<PuzzleDetail>) => recordSolved(detail, this.openedAt)}
        @go-revealed=${({ detail }: CustomEvent<PuzzleDetail>) => recordRevealed(detail)}
      >
        <div class="aside" slot="aside">
          ${date === today ? nothing : html`<p>${text.practice} <a href="/puzzles/daily">${text.toToday}</a></p>`}
          ${streakView(today, { linked: true })}
          <nav class="row" aria-label=${text.title}>
            <a class="button" href="/puzzles">${text.more}</a>
            <a class="button" href="/share?daily">${text.embed}</a>
          </nav>
        </div>
      </go-puzzle>`;
  }
}
