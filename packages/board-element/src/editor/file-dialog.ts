import { Game } from "@hinoki-go/rules";
import { Cursor } from "@hinoki-go/rules/record";
import { gameToRecord, type SgfNode } from "@hinoki-go/rules/sgf";
import { html, nothing, type ReactiveElement } from "lit";
import type { EditorText } from "../language/en/editor.js";
import { loaderText, type LoaderText } from "../language/en/loader.js";
import { Localizer } from "../language/localizer.js";
import { openFile } from "../record-files/drop-and-paste.js";
import { describeFailure, recordsIn } from "../record-files/record-loader.js";

const SIZES = [19, 13, 9];

type FileQuestion = "new" | "open" | "unsaved";

/** The editor, whose records are replaced. */
interface RecordKeeper {
  readonly text: EditorText;
  readonly unsaved: boolean;
  download(): void;
  replace(records: SgfNode[]): void;
}

/** Every way to another record. The present one stays until the new one has been read, and its work is safe. */
export class FileDialog {
  private readonly localizer: Localizer<LoaderText>;
  private question: FileQuestion | undefined;
  private failure: unknown;
  /** What goes ahead once the visitor has agreed. */
  private waiting: (() => void) | undefined;
  /** Counts reads and cancellations, so that a slow file does not overtake what came after it. */
  private attempts = 0;

  constructor(
    private readonly host: ReactiveElement,
    private readonly keeper: RecordKeeper,
  ) {
    this.localizer = new Localizer(host, loaderText);
  }

  private get element(): HTMLDialogElement | null {
    return this.host.shadowRoot!.querySelector("dialog");
  }

  show(question: FileQuestion, failure?: unknown): void {
    const isOther = question !== this.question;
    this.question = question;
    this.failure = failure;
    this.host.requestUpdate();
    void this.host.updateComplete.then(() => {
      const { element } = this;
      if (element?.isConnected && !element.open) element.showModal();
      else if (isOther) element?.querySelector<HTMLElement>("input, button")?.focus();
    });
  }

  async read(content: string | Uint8Array): Promise<void> {
    const attempt = ++this.attempts;
    try {
      const records = await recordsIn(content);
      // This throws for a record that the board could not show.
      Cursor.open(records[0]!);
      if (attempt === this.attempts) this.offer(records);
    } catch (error) {
      if (attempt === this.attempts) this.show("open", error);
    }
  }

  /** Does something that loses unsaved work: at once if there is none, or else when the visitor has agreed. */
  confirm(action: () => void): void {
    if (!this.keeper.unsaved) return this.proceed(action);
    this.waiting = action;
    this.show("unsaved");
  }

  render(): unknown {
    const { question, failure } = this;
    const { text } = this.keeper;
    return html`<dialog aria-labelledby="question">
      ${
        question &&
        html`<h2 id="question">${text[`${question}Title`]}</h2>
          ${failure ? html`<p class="message error" role="alert">${describeFailure(failure, this.localizer.text)}</p>` : nothing}
          ${question === "new" ? this.renderSizes() : question === "open" ? this.renderSources() : this.renderUnsaved()}
          <button class="quiet" @click=${() => this.close()}>${text.cancel}</button>`
      }
    </dialog>`;
  }

  private renderSizes(): unknown {
    return html`<div class="files">
      ${SIZES.map((size) => html`<button @click=${() => this.offer([gameToRecord(Game.start({ size }))])}>${size}×${size}</button>`)}
    </div>`;
  }

  private renderSources(): unknown {
    const { text } = this.keeper;
    const choose = async ({ target }: Event): Promise<void> => {
      const input = target as HTMLInputElement;
      await openFile(input.files?.[0], (content) => void this.read(content));
      // The same file, once mended, must count as a change.
      input.value = "";
    };
    return html`<p class="muted">${text.openHelp}</p>
      <label class="button primary">
        ${text.chooseFile}<input class="visually-hidden" type="file" @change=${choose} />
      </label>
      <label class="field">${text.paste}<textarea rows="4" spellcheck="false"></textarea></label>
      <button @click=${() => this.read(this.element!.querySelector("textarea")!.value)}>
        ${text.openText}
      </button>`;
  }

  private renderUnsaved(): unknown {
    const { keeper, waiting } = this;
    const { text } = keeper;
    return html`<p>${text.unsavedHelp}</p>
      <button class="primary" @click=${() => (keeper.download(), this.proceed(waiting))}>
        ${text.downloadFirst}
      </button>
      <button @click=${() => this.proceed(waiting)}>${text.discard}</button>`;
  }

  private offer(records: SgfNode[]): void {
    this.confirm(() => this.keeper.replace(records));
  }

  private proceed(action: (() => void) | undefined): void {
    this.close();
    action?.();
  }

  private close(): void {
    this.element?.close();
    this.attempts++;
    this.question = undefined;
    this.waiting = undefined;
    this.host.requestUpdate();
  }
}
