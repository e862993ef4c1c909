import type { PuzzleDetail } from "@hinoki-go/board-element";
import "@hinoki-go/board-element/go-puzzle";
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { puzzlesText } from "../../language/en/puzzles.js";
import { translate } from "../language.js";
import { linkButton, noticeCard } from "../notice-card.js";
import { Page } from "../page.js";
import { syncProgress } from "../records/progress-sync.js";
import { progress } from "../records/progress.js";
import { watch } from "../watch.js";
import { isRevealed, recordFailed, recordRevealed, recordSolved } from "./counting.js";
import { LEVELS, nextOpen, solvedAmong } from "./order.js";
import { solvingStyles } from "./solving-styles.js";

@customElement("puzzle-page")
export default class PuzzlePage extends Page {
  static override styles = css`
    puzzle-page {
      ${solvingStyles}
    }
  `;

  @state() private ending: "solved" | "shown" | undefined;

  constructor() {
    super();
    watch(this, progress);
    void syncProgress();
  }

  private get level(): number {
    return LEVELS.findIndex((ids) => ids.includes(this.params["id"]!));
  }

  protected get pageTitle(): string {
    const text = translate(puzzlesText);
    return this.level >= 0 ? text.named(this.params["id"]!) : text.noSuchPuzzle;
  }

  protected override render(): TemplateResult {
    const text = translate(puzzlesText);
    const { level, ending } = this;
    if (level < 0) return noticeCard(text.noSuchPuzzle, undefined, linkButton("/puzzles", text.all));
    const id = this.params["id"]!;
    const ids = LEVELS[level]!;
    const next = nextOpen(id);
    const isSolved = progress.current.puzzles.includes(id);
    return html`<h1 class="visually-hidden">${this.pageTitle}</h1>
      <go-puzzle
        puzzle=${id}
        ?revealed=${isRevealed(id)}
        @go-solved=${this.onSolved}
        @go-failed=${recordFailed}
        @go-revealed=${this.onRevealed}
      >
        ${
          next
            ? html`<a class="button ${ending === "solved" ? "primary" : ""}" href="/puzzles/${next}"
                >${ending || isSolved ? text.next : text.skip}</a
              >`
            : nothing
        }
        <div class="aside" slot="aside">
          ${!isSolved && isRevealed(id) ? html`<p class="muted">${text.spoiled}</p>` : nothing}
          <p>
            <strong>${level ? `${text.level(level)}: ` : ""}${text.levels[level]![0]}</strong><br />
            <span class="muted"
              >${text.tally(solvedAmong(ids), ids.length)}${isSolved ? `, ${text.thisOneToo}` : ""}</span
            >
          </p>
          <nav class="row" aria-label=${text.title}>
            <a class="button" href="/puzzles?level=${level}">${text.all}</a>
            <a class="button" href="/puzzles/training">${text.training}</a>
            <a class="button" href="/share?puzzle=${id}">${text.embed}</a>
          </nav>
        </div>
      </go-puzzle>`;
  }

  private onSolved({ detail }: CustomEvent<PuzzleDetail>): void {
    this.ending = "solved";
    void recordSolved(detail);
  }

  private onRevealed(event: CustomEvent<PuzzleDetail>): void {
    this.ending = "shown";
    recordRevealed(event);
  }
}
