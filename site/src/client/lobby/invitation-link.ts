import { html, nothing, type TemplateResult } from "lit";
import { lobbyText } from "../../language/en/lobby.js";
import { translate } from "../language.js";
import type { DialogFrame } from "./dialog-frame.js";

/** The link that invites a friend, to copy or to share. */
export function invitationLink(dialog: DialogFrame, code: string): TemplateResult {
  const text = translate(lobbyText);
  const url = `${location.origin}/invite/${code}`;
  const copy = async (): Promise<void> => {
    dialog.querySelector("input")?.select();
    // Without https there is no clipboard API.
    const written = navigator.clipboard?.writeText(url) ?? Promise.reject(new Error("No clipboard."));
    dialog.copied = await written.then(
      () => true,
      () => document.execCommand("copy"),
    );
  };
  const share = (): void => void navigator.share({ url }).catch(() => undefined);
  return html`<div class="stack">
    <h2 id="dialog-title">${text.inviteTitle}</h2>
    <p class="muted">${text.inviteLead}</p>
    <input readonly aria-label=${text.inviteLink} .value=${url} />
    ${dialog.footer(
      html`${"share" in navigator ? html`<button @click=${share}>${text.share}</button>` : nothing}
        <button class="primary" aria-live="polite" @click=${copy}>
          ${dialog.copied ? text.copied : text.copy}
        </button>`,
    )}
  </div>`;
}
