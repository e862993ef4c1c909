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

/**
 * Lets a file or text be dropped or pasted on `target`, until `signal` aborts. Text that `isWanted` turns down, or
 * that is put into a field, is left alone.
 */
export function listenForRecords(
  target: EventTarget,
  signal: AbortSignal,
  isWanted: (text: string) => boolean,
  open: Open,
): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    const intoField = (event.composedPath()[0] as Partial<Element>).matches?.("input, textarea");
    if (event.defaultPrevented || !(file ?? (text && !intoField && isWanted(text)))) return;
    event.preventDefault();
    if (file) void openFile(file, open);
    else open(text!);
  };
  const on = <Type extends "dragover" | "drop" | "paste">(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => target.addEventListener(type, listener as EventListener, { signal });
  on("dragover", (event) => event.preventDefault());
  on("drop", (event) => take(event, event.dataTransfer));
  on("paste", (event) => take(event, event.clipboardData));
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
