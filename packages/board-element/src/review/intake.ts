import { MAX_SGF_BYTES } from "@hinoki-go/rules/sgf";
import { html, type TemplateResult } from "lit";
import type { ReviewText } from "../language/en/review.js";
import { icon } from "../theme/icon.js";

export type Open = (content: string | Uint8Array) => void;

/** One byte past the limit is enough for the reader to refuse, and keeps a huge file out of memory. */
async function openFile(file: File | undefined, open: Open): Promise<void> {
  if (!file) return;
  // A dropped folder cannot be read, and then holds no record.
  const bytes = await file
    .slice(0, MAX_SGF_BYTES + 1)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  open(new Uint8Array(bytes));
}

/** Lets a file or text be dropped or pasted on the element, while `accepts` says so. */
export function listenForRecords(host: HTMLElement, accepts: () => boolean, open: Open): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    const text = data?.getData("text/plain");
    if (!accepts() || !(data?.files.length || text)) return;
    event.preventDefault();
    if (data?.files.length) void openFile(data.files[0], open);
    else if (text) open(text);
  };
  host.addEventListener("dragover", (event) => accepts() && event.preventDefault());
  host.addEventListener("drop", (event) => take(event, event.dataTransfer));
  host.addEventListener("paste", (event) => {
    // Text that is pasted into the field stays there, so that a broken record can be mended.
    const intoField = event.composedPath()[0] instanceof HTMLTextAreaElement;
    if (!intoField || event.clipboardData?.files.length) take(event, event.clipboardData);
  });
}

/** What the element shows while it has no game: the ways to bring one. */
export function renderIntake(text: ReviewText, open: Open): TemplateResult {
  const choose = async (event: Event): Promise<void> => {
    const input = event.target as HTMLInputElement;
    await openFile(input.files?.[0], open);
    // The same file, once mended, must count as a change.
    input.value = "";
  };
  const readField = (event: Event): void =>
    open((event.target as Element).parentElement!.querySelector("textarea")!.value);
  return html`<slot></slot>
    <div class="intake stack" part="intake">
      ${icon("M12 16V4M7 9l5-5 5 5M4 15v5h16v-5")}
      <p class="heading">${text.drop}</p>
      <p class="muted">${text.privacy}</p>
      <label class="button primary">
        ${text.choose}<input class="visually-hidden" type="file" @change=${choose} />
      </label>
      <textarea rows="3" spellcheck="false" aria-label=${text.paste} placeholder=${text.paste}></textarea>
      <button @click=${readField}>${text.review}</button>
    </div>`;
}
