import { html, nothing, type TemplateResult } from "lit";
import { roomText } from "../../language/en/rooms.js";
import { translate } from "../language.js";
import type { LinkStatus } from "./room-link.js";

/** Says so if the room cannot be reached. */
export function linkNotice(status: LinkStatus): TemplateResult | typeof nothing {
  if (status !== "lost" && status !== "banned") return nothing;
  return html`<p class="message error" role="alert">${translate(roomText)[status]}</p>`;
}
