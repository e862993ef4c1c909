import type { GoBoard } from "@hinoki-go/board-element";
import { calendarDate } from "@hinoki-go/board-element/puzzles";
import { readRecords } from "@hinoki-go/rules/files";
import { writeSgf } from "@hinoki-go/rules/sgf";
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { MAX_FRAME_SGF, type Embed } from "../../api/embeds.js";
import { boardPageText } from "../../language/en/board.js";
import { shareText } from "../../language/en/share.js";
import { translate } from "../language.js";
import { Page } from "../page.js";
import { findGame } from "../records/find-game.js";
import { api, RequestError } from "../requests/request.js";
import { pictureButton } from "./picture-button.js";
import { createPreview } from "./preview.js";
import { selectionForm } from "./selection-form.js";
import { changed, initialSelection, selected, type Selection } from "./selection.js";
import "./snippet-field.js";
import { snippetsFor, type Snippets } from "./snippets.js";

/** Typing must not start a new element, with its socket or its engine, at every key. */
const SETTLE_MS = 250;

/** Offline, a game or a study gets the benefit of the doubt. */
async function isUnknown(embed: Embed): Promise<boolean> {
  if ((embed.kind !== "game" && embed.kind !== "study") || embed.id === "featured") return false;
  const route = embed.kind === "game" ? api.games : api.studies;
  const request = { param: { id: embed.id }, query: {} };
  const refusal = await route[":id"].$get(request).catch((error: unknown) => error);
  return refusal instanceof RequestError && refusal.problem === "not-found";
}

async function isUnreadable(embed: Embed): Promise<boolean> {
  return "sgf" in embed && !(await readRecords(embed.sgf).catch(() => undefined));
}

/** The Embed page: choose what to show, see it live, and copy the script, the iframe or the link. */
@customElement("share-page")
export default class SharePage extends Page {
  static override styles = css`
    share-page {
      .columns {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        align-items: start;
        gap: 1.5rem 2.5rem;
        margin-top: 1.5rem;

        @media (min-width: 900px) {
          grid-template: auto 1fr / minmax(0, 1fr) minmax(0, 560px);

          .preview {
            position: sticky;
            top: 1rem;
            grid-area: 1 / 2 / 3;
          }
        }
      }
      .subjects label {
        flex-basis: max(30%, 7em);
      }
      .place {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(max(8em, 40%), 1fr));
        align-items: start;
        gap: 0.75rem;

        &:not(:has(label)) {
          display: none;
        }
        input {
          width: 100%;
        }
      }
      .host {
        padding: clamp(4px, 1.5vw, 16px);
        border: 1px dashed var(--go-border-strong);
        border-radius: var(--go-radius);
        background: var(--go-background);
        color: var(--go-text);
      }
      .host p {
        margin: 3rem 1rem;
        text-align: center;
      }
      .picture {
        margin-top: 0.75rem;
      }
      .file:has(:focus-visible) {
        outline: 3px solid var(--go-focus);
      }
    }
  `;

  @state() private selection = initialSelection(this.query);
  @state() private shown: { preview?: HTMLElement | undefined; snippets?: Snippets | undefined } = {};
  /** Why there is no preview, where the form is not at fault. */
  @state() private excuse: "loading" | "noPreview" | undefined = "loading";
  @state() private fileProblem = "";
  private settling: ReturnType<typeof setTimeout> | undefined;

  protected get pageTitle(): string {
    return translate(shareText).title;
  }

  protected override firstUpdated(): void {
    void (this.query.has("draft") ? this.showDraft() : this.show());
  }

  private async showDraft(): Promise<void> {
    const { sgf = "", problem } = await findGame(this.query);
    this.selection = { ...this.selection, sgf };
    if (problem) this.fileProblem = translate(boardPageText)[problem];
    await this.show();
  }

  private change = (change: Partial<Selection>): void => {
    this.selection = changed(this.selection, change);
    this.fileProblem = "";
    clearTimeout(this.settling);
    this.settling = setTimeout(() => void this.show(), SETTLE_MS);
  };

  private open = async (file: File): Promise<void> => {
    const text = translate(shareText);
    if (file.size > MAX_FRAME_SGF) {
      this.fileProblem = text.fileProblem(text.tooLarge(MAX_FRAME_SGF / 1024));
      return;
    }
    try {
      // The reader knows the file's format and encoding, which the page's text field does not.
      this.change({ sgf: writeSgf(await readRecords(await file.arrayBuffer())) });
    } catch (error) {
      this.fileProblem = text.fileProblem(text.unreadable((error as Error).message));
    }
  };

  private async show(): Promise<void> {
    const { selection } = this;
    const chosen = selected(selection, calendarDate());
    const title =
      selection.subject === "record" ? "Go" : `Go: ${translate(shareText).subjects[selection.subject]}`;
    const isThere = chosen && !(await isUnknown(chosen.embed));
    const snippets =
      isThere && !(await isUnreadable(chosen.embed))
        ? await snippetsFor(chosen.embed, chosen.options, location.origin, title)
        : undefined;
    if (selection !== this.selection) return;
    // The code for the last choice must not stay on offer while this one's element is on its way.
    this.shown = { snippets };
    this.excuse = isThere ? "loading" : undefined;
    if (!isThere) return;
    const preview = await createPreview(chosen).catch(() => undefined);
    if (selection !== this.selection) return;
    this.shown = { preview, snippets };
    this.excuse = "noPreview";
    // Only the element knows whether a record makes a puzzle or a review. It says why not itself.
    preview?.addEventListener("go-error", ({ detail }) => {
      const isOurs = preview === this.shown.preview && selection.subject === "record";
      if (isOurs && detail.code !== "unreachable") this.shown = { preview };
    });
  }

  private renderSnippets({ script, iframe, link }: Snippets): TemplateResult {
    const text = translate(shareText);
    return html`<section class="stack">
      <h2>${text.code}</h2>
      <snippet-field kind="script" .value=${script}></snippet-field>
      ${
        iframe && link
          ? html`<snippet-field kind="iframe" .value=${iframe}></snippet-field>
              <snippet-field kind="link" .value=${link}></snippet-field>`
          : html`<p class="message">${text.tooLongForFrame}</p>`
      }
    </section>`;
  }

  protected override render(): TemplateResult {
    const text = translate(shareText);
    const { subject, theme } = this.selection;
    const { preview, snippets } = this.shown;
    const needed = subject === "lesson" ? "" : text[`${subject}Needed`];
    return html`<h1>${text.title}</h1>
      <p class="lead">${text.lead}</p>
      <div class="columns">
        <div class="card stack">
          ${selectionForm(this.selection, this.change, this.open)}
          ${this.fileProblem ? html`<p class="message error" role="alert">${this.fileProblem}</p>` : nothing}
        </div>
        <section class="preview">
          <h2 class="visually-hidden">${text.preview}</h2>
          <div class="host" data-go-theme=${theme}>
            ${this.shown.preview ?? html`<p class="muted">${this.excuse ? text[this.excuse] : needed}</p>`}
          </div>
          ${preview?.localName === "go-board" && snippets ? pictureButton(preview as GoBoard, () => (this.shown = { snippets })) : nothing}
        </section>
        ${this.shown.snippets && this.renderSnippets(this.shown.snippets)}
      </div>`;
  }
}
