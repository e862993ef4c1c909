import type { RoomStatus } from "@hinoki-go/board-element/room-client";
import { html, nothing, type TemplateResult } from "lit";
import { roomText } from "../../language/en/rooms.js";
import { translate } from "../language.js";

/** Says so if the room cannot be reached. */
export function linkNotice(status: RoomStatus): TemplateResult | typeof nothing {
  if (status !== "lost" && status !== "banned") return nothing;
  return html`<p class="message error" role="alert">${translate(roomText)[status]}</p>`;
}
