import type { ChatLine } from "@hinoki-go/rules/match";
import { LIMITS } from "@hinoki-go/rules/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { icon } from "../../../theme/icon.js";
import type { ChatTab } from "../../controllers/chat-tab.js";
import { button } from "../button.js";
import type { ParticipantScene } from "../scene.js";

const SEND_ICON = "M12 19V5M6 11l6-6 6 6";

function chat(
  { seat, room, input, text }: ParticipantScene,
  tab: ChatTab,
  lines: ChatLine[],
): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (!tab.draft.trim()) return;
    const message = tab.draft.trim();
    tab.draft = "";
    input.send({ type: "chat", text: message });
  };
  const line = ({ from, text: said, spectator }: ChatLine): TemplateResult =>
    html`<p>
      <b><bdi>${from.name}</bdi></b> ${spectator ? html`<small>${text.spectator}</small>` : nothing}
      <bdi>${said}</bdi>
    </p>`;
  const unsent = (room?.waiting ?? []).flatMap((message) =>
    message.type === "chat"
      ? html`<p class="muted"><bdi>${message.text}</bdi> <small>(${text.unsent})</small></p>`
      : [],
  );
  return html`<div class="links"><slot name="chat"></slot></div>
    <div class="lines" role="group" tabindex="0" aria-label=${text.chat}>
      ${lines.length + unsent.length > 0 ? [lines.map(line), unsent] : html`<p class="muted">${seat ? text.noChat : text.noChatWatched}</p>`}
    </div>
    <form @submit=${submit}>
      <input
        aria-label=${text.message}
        placeholder=${text.message}
        maxlength=${LIMITS.chatLength}
        autocomplete="off"
        enterkeyhint="send"
        .value=${live(tab.draft)}
        @input=${(event: InputEvent) => (tab.draft = (event.target as HTMLInputElement).value)}
      />
      <button class="icon quiet" aria-label=${text.send}>${icon(SEND_ICON)}</button>
    </form>`;
}

/** The moves and, in a room that has one, the chat behind a second tab. */
export function withChat(scene: ParticipantScene, tab: ChatTab, moves: TemplateResult): TemplateResult {
  const { text } = scene;
  const { lines } = tab;
  const unread = tab.unread > 0 ? html`<span class="badge">${text.unread(tab.unread)}</span>` : nothing;
  return html`${
    lines &&
    html`<div class="tabs">
      ${button(text.moves, () => tab.show(false), { pressed: !tab.isOpen })}
      ${button(html`${text.chat} ${unread}`, () => tab.show(true), { pressed: tab.isOpen })}
    </div>`
  }
  ${lines && tab.isOpen ? chat(scene, tab, lines) : moves}`;
}
