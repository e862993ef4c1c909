import type { GoBoard, GoChangeDetail } from "@hinoki-go/board-element";
import "@hinoki-go/board-element/go-board";
import "@hinoki-go/board-element/go-puzzle-tools";
import { writeSgf } from "@hinoki-go/rules/sgf";
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { boardPageText } from "../../language/en/board.js";
import { studyListText } from "../../language/en/study-list.js";
import { CLOSE, icon } from "../icon.js";
import { currentLanguage, translate } from "../language.js";
import { navigate, replaceAddress } from "../navigation.js";
import { Page } from "../page.js";
import { findGame, type Found } from "../records/find-game.js";
import { Attempt } from "../requests/attempt.js";
import { openingProblem, openStudy } from "../study/open-study.js";
import { allDrafts, deleteDraft, isStored, loadDraft, saveDraft, type BoardDraft } from "./drafts.js";
import { placeInCollection, placeInFile } from "./places.js";
import { titleOf } from "./title.js";

/** Safari refuses to change the address as fast as a held key steps. */
const ADDRESS_DELAY_MS = 400;
/** Writing a record out takes time by its length, so a long one waits for a pause in the typing. */
const SAVE_DELAY_MS_PER_CHARACTER = 1 / 1000;

/** `/board` goes on with the last draft; `?draft=ID`, `?game=ID` and `?local=ID` open that record, at a `move` or `node`. */
@customElement("board-page")
export default class BoardPage extends Page {
  static override styles = css`
    board-page {
      --go-editor-height: calc(100svh - var(--header-height) - var(--bar-height, 0px) - 96px);
      max-width: 1400px;
      padding-top: clamp(6px, 2.2vmin, 22px);

      > :not(go-board, h1) {
        max-width: 46rem;
        margin: 1rem auto;
      }
      > .row {
        justify-content: center;
      }
      > .row > small {
        flex-basis: 100%;
        text-align: center;
      }
      ul {
        margin: 0;
        padding: 0;
      }
      li {
        display: flex;
        align-items: center;
        gap: 0.75em;
        border-top: 1px solid var(--go-border);
      }
      li a {
        flex: 1;
        align-content: center;
        min-height: 44px;
        overflow-wrap: anywhere;
      }
    }
  `;

  @state() private found: Found | undefined;
  @state() private draft: BoardDraft | undefined;
  @state() private drafts: BoardDraft[] = [];
  @state() private wasCopied = false;
  @state() private lacksDiagrams = false;
  private readonly sharing = new Attempt(this);
  private saving = Promise.resolve();
  private changes = 0;
  private saveTimer: ReturnType<typeof setTimeout> | undefined;
  private addressTimer: ReturnType<typeof setTimeout> | undefined;

  protected get pageTitle(): string {
    return translate(boardPageText).title;
  }

  private get board(): GoBoard {
    return this.querySelector("go-board")!;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void this.load();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.saveTimer) void this.save();
  }

  private async load(): Promise<void> {
    const { query } = this;
    const id = query.get("draft");
    this.drafts = await allDrafts();
    if (!query.has("game") && !query.has("local")) this.draft = id ? await loadDraft(id) : this.drafts[0];
    this.found = this.draft ? { sgf: this.draft.sgf } : await findGame(query);
  }

  private onChange({ detail }: CustomEvent<GoChangeDetail>): void {
    this.changes++;
    clearTimeout(this.saveTimer);
    if (detail.cause === "open") return void this.save(true);
    const delay = (this.draft?.sgf.length ?? 0) * SAVE_DELAY_MS_PER_CHARACTER;
    this.saveTimer = setTimeout(() => void this.save(), delay);
  }

  /** Saves follow each other, as each names the revision that it replaces. */
  private save(isAnotherRecord = false): Promise<void> {
    clearTimeout(this.saveTimer);
    this.saveTimer = undefined;
    const { board, changes } = this;
    if (!board.cursor) return this.saving;
    const [sgf, title] = [board.toSgf(), titleOf(board.cursor)];
    return (this.saving = this.saving.then(async () => {
      const earlier = isAnotherRecord ? undefined : this.draft;
      const isSame = earlier?.sgf === sgf && isStored(earlier);
      const draft = (this.draft = isSame ? earlier : await saveDraft(sgf, title, earlier));
      if (isStored(draft) && changes === this.changes) board.markSaved();
      if (draft.id === earlier?.id) return this.followInAddress();
      this.wasCopied = !!earlier;
      this.writeAddress();
      void allDrafts().then((drafts) => (this.drafts = drafts));
    }));
  }

  private followInAddress(): void {
    clearTimeout(this.addressTimer);
    this.addressTimer = setTimeout(() => this.writeAddress(), ADDRESS_DELAY_MS);
  }

  private writeAddress(): void {
    const { cursor } = this.board;
    const game = this.found?.sgf ? [...this.query].find(([name]) => /^(game|local)$/.test(name)) : undefined;
    const record = this.draft ? ["draft", this.draft.id] : game;
    if (record && cursor && this.isConnected && location.pathname.startsWith("/board"))
      replaceAddress(`/board?${new URLSearchParams([record, ["node", `${placeInFile(cursor)}`]])}`);
  }

  /** Of a collection, the game that is open goes on, here and to a study. */
  private async goOnTo(path: string, more = ""): Promise<void> {
    await this.save();
    const [{ cursor }, { draft }] = [this.board, this];
    if (!cursor || !draft) return;
    const record = placeInCollection(cursor, draft.sgf);
    const place = `${record ? `&record=${record}` : ""}${cursor.depth ? `&node=${placeInFile(cursor)}` : ""}`;
    navigate(`${path}?draft=${draft.id}${place}${more}`);
  }

  private async shareLive(): Promise<void> {
    await this.save();
    const { cursor } = this.board;
    if (cursor) await this.sharing.run(() => openStudy(writeSgf(cursor.record.root), placeInFile(cursor)));
  }

  private async showDiagram(): Promise<void> {
    this.lacksDiagrams = !(await import("@hinoki-go/board-element/go-figure-dialog").catch(() => undefined));
    const { cursor } = this.board;
    if (cursor && !this.lacksDiagrams) void this.querySelector("go-figure-dialog")!.open(cursor);
  }

  private async discard({ id, title }: BoardDraft): Promise<void> {
    if (!confirm(translate(boardPageText).reallyDelete(title))) return;
    await deleteDraft(id);
    this.drafts = await allDrafts();
  }

  private renderDrafts(): unknown {
    const text = translate(boardPageText);
    const others = this.drafts.filter(({ id }) => id !== this.draft?.id);
    const dates = new Intl.DateTimeFormat(currentLanguage(), { dateStyle: "short", timeStyle: "short" });
    if (others.length === 0) return nothing;
    return html`<section class="card">
      <h2>${text.earlier}</h2>
      <ul role="list">
        ${others.map(
          (draft) =>
            html`<li>
              <a href="/board?draft=${draft.id}" dir="auto">${draft.title}</a>
              <small class="muted">${dates.format(draft.savedAt)}</small>
              <button
                class="quiet icon"
                aria-label=${text.delete(draft.title)}
                @click=${() => this.discard(draft)}
              >
                ${icon(CLOSE)}
              </button>
            </li>`,
        )}
      </ul>
    </section>`;
  }

  protected override render(): TemplateResult {
    const text = translate(boardPageText);
    const { found, draft, query } = this;
    const problem = draft ? (isStored(draft) ? undefined : "notStored") : found?.problem;
    return html`<h1 class="visually-hidden">${text.title}</h1>
      ${problem ? html`<p class="message error" role="alert">${text[problem]}</p>` : nothing}
      ${
        found &&
        html`<go-board
            editable
            standalone
            coordinates
            .sgf=${found.sgf}
            .move=${query.get("move") ?? undefined}
            .node=${query.get("node") ?? undefined}
            @go-change=${this.onChange}
            @go-navigate=${this.followInAddress}
          >
            <go-puzzle-tools>
              <button @click=${() => this.goOnTo("/share", "&as=puzzle")}>${text.embed}</button>
            </go-puzzle-tools>
          </go-board>
          <div class="row">
            <button @click=${() => this.goOnTo("/review")}>${text.review}</button>
            <button @click=${this.showDiagram}>${text.diagram}</button>
            <button @click=${() => this.goOnTo("/share")}>${text.embed}</button>
            <button @click=${this.shareLive}>${translate(studyListText).shareLive}</button>
            ${draft && isStored(draft) ? html`<small class="muted">${text.kept}</small>` : nothing}
          </div>
          ${openingProblem(this.sharing)}
          ${this.lacksDiagrams ? html`<p class="message error" role="alert">${text.noDiagrams}</p>` : nothing}
          ${this.wasCopied ? html`<p class="message" role="alert">${text.copied}</p>` : nothing}
          ${this.renderDrafts()}<go-figure-dialog></go-figure-dialog>`
      }`;
  }
}
