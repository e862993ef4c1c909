import { html, type TemplateResult } from "lit";
import type { ReviewText } from "../language/en/review.js";
import { openFile, type Open } from "../record-files/drop-and-paste.js";
import { icon } from "../theme/icon.js";

/** What the element shows while it has no game: the ways to bring one. */
export function renderIntake(text: ReviewText, open: Open, isHidden: boolean): TemplateResult {
  const choose = async (event: Event): Promise<void> => {
    const input = event.target as HTMLInputElement;
    await openFile(input.files?.[0], open);
    // The same file, once mended, must count as a change.
    input.value = "";
  };
  const readField = (event: Event): void =>
    open((event.target as Element).parentElement!.querySelector("textarea")!.value);
  return html`<slot ?hidden=${isHidden}></slot>
    <div class="intake stack" part="intake" ?hidden=${isHidden}>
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
