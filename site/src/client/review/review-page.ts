import type { OwnPuzzle } from "@hinoki-go/board-element";
import "@hinoki-go/board-element/go-review";
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { readEmbedOptions } from "../../api/embeds.js";
import { reviewPageText } from "../../language/en/review.js";
import { translate } from "../language.js";
import { askBeforeLeaving, replaceAddress } from "../navigation.js";
import { Page } from "../page.js";
import { findGame, type Found } from "../records/find-game.js";
import { countOwnPuzzles, keepOwnPuzzles, type Origin } from "../training/own-puzzles.js";
import { training } from "../training/training.js";
import { watch } from "../watch.js";
import { keptReviews } from "./kept-reviews.js";
import { goToBoard } from "./to-board.js";

/** Safari refuses to change the address as fast as a held key steps. */
const ADDRESS_DELAY_MS = 400;

/** `/review?game=ID` and `/review?local=ID` review a game that was played here, and `/review` any record. */
@customElement("review-page")
export default class ReviewPage extends Page {
  static override styles = css`
    review-page {
      --go-review-height: calc(100svh - var(--header-height) - var(--bar-height, 0px) - 44px);
      max-width: 1600px;
      padding-top: clamp(6px, 2.2vmin, 22px);

      > .message {
        max-width: 46em;
        margin-inline: auto;
      }
      > .row {
        justify-content: center;
        margin-top: 1rem;
      }
      [slot="findings"] {
        display: grid;
        margin: 0;

        button {
          padding-block: 0.4em;
        }
      }
      h2 {
        margin-top: 0.75rem;
        font-size: clamp(1.6rem, 1.3rem + 1.2vw, 2.2rem);
      }
    }
  `;

  @state() private found: Found | undefined;
  @state() private hasRecord = false;
  /** What the review of one color has found. */
  @state() private lesson: { puzzles: OwnPuzzle[]; origin: Origin } | undefined;

  private readonly place = readEmbedOptions(this.query);
  /** Whether the review still shows the game that the address names. */
  private isLinked = true;
  private addressTimer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super();
    watch(this, training);
  }

  protected get pageTitle(): string {
    return translate(reviewPageText).title;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void findGame(this.query).then((found) => (this.found = found));
    askBeforeLeaving(
      (go) => (this.review ? this.review.askToLeave(go) : go()),
      () => !!this.review?.unsaved,
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    askBeforeLeaving(undefined);
    clearTimeout(this.addressTimer);
  }

  private get review(): HTMLElementTagNameMap["go-review"] | null {
    return this.querySelector("go-review");
  }

  /** The address is a link to the position on the board. */
  private followInAddress(): void {
    this.hasRecord = !!this.review?.cursor;
    clearTimeout(this.addressTimer);
    this.addressTimer = setTimeout(() => {
      const game = [...this.query].filter(([name]) => !/^(move|node|line)$/.test(name));
      const place = Object.entries(this.review?.place ?? {}).map(([name, value]) => [name, `${value}`]);
      const isNamed = this.isLinked && this.found?.sgf;
      if (location.pathname.startsWith("/review"))
        replaceAddress(isNamed ? `/review?${new URLSearchParams([...game, ...place])}` : "/review");
    }, ADDRESS_DELAY_MS);
  }

  private noteChange({ detail }: HTMLElementEventMap["go-change"]): void {
    if ("cause" in detail && detail.cause === "open") {
      this.isLinked = false;
      this.review!.color = undefined;
    }
    this.followInAddress();
  }

  private keepPuzzles({ detail }: HTMLElementEventMap["go-puzzles"]): void {
    const kind = ["local", "game"].find((name) => /^[\w-]{1,64}$/.test(this.query.get(name) ?? ""));
    const path =
      this.isLinked && this.found?.sgf && kind ? `/review?${kind}=${this.query.get(kind)}` : undefined;
    const side = this.isLinked ? this.found?.color : undefined;
    this.lesson = { puzzles: detail, origin: { sgf: this.review!.toSgf()!, path, side } };
    keepOwnPuzzles(detail, this.lesson.origin);
  }

  /** Says what has joined the training. Of a file, only the visitor knows whether the game is theirs. */
  private renderLesson(): TemplateResult | typeof nothing {
    if (!this.lesson) return nothing;
    const text = translate(reviewPageText);
    const { puzzles, origin } = this.lesson;
    const { kept, fresh } = countOwnPuzzles(puzzles);
    const side = fresh && !origin.side ? puzzles[0].toPlay : undefined;
    if (!side && !kept) return nothing;
    return html`<p slot="findings" role="status">
      ${
        side
          ? html`<button @click=${() => keepOwnPuzzles(puzzles, { ...origin, side })}>
              ${text.claim[side]}
            </button>`
          : html`<a href="/puzzles/training">${text.inTraining(kept)}</a>`
      }
    </p>`;
  }

  protected override render(): TemplateResult {
    const text = translate(reviewPageText);
    const { found, place } = this;
    return html`<h1 class="visually-hidden">${text.title}</h1>
      ${found?.problem ? html`<p class="message error" role="alert">${text[found.problem]}</p>` : nothing}
      ${
        found &&
        html`<go-review
            standalone
            .sgf=${found.sgf}
            .color=${found.color}
            .kept=${keptReviews}
            .move=${place.move}
            .node=${place.node}
            .line=${place.line}
            @go-navigate=${this.followInAddress}
            @go-change=${this.noteChange}
            @go-reviewed=${() => (this.lesson = undefined)}
            @go-puzzles=${this.keepPuzzles}
          >
            <h2>${text.title}</h2>
            <p class="lead">${text.lead}</p>
            ${this.renderLesson()}
          </go-review>
          <div class="row">
            ${this.hasRecord ? html`<button @click=${() => goToBoard(this.review!)}>${text.edit}</button>` : nothing}
          </div>`
      }`;
  }
}
