import type { RoomStatus } from "@hinoki-go/board-element/room-client";
import type { OnlineTerms } from "@hinoki-go/party/protocol";
import { timing, type TimeControl } from "@hinoki-go/rules/match";
import { html, nothing, type TemplateResult } from "lit";
import { roomText } from "../../language/en/rooms.js";
import { translate } from "../language.js";
import { describeTerms } from "../records/game-text.js";

export function refusalText(reason: string): string {
  const text = translate(roomText);
  return (text.refusals as Record<string, string>)[reason] ?? text.failed;
}

export function timeText(time: TimeControl): string {
  const text = translate(roomText);
  return timing(time).label({ noClock: text.noClock, daysPerMove: (days) => text.perMove(text.days(days)) });
}

export function sizeText(size: number): string {
  return `${size}×${size}`;
}

/** Terms in one line, with the stake. */
export function termsText(terms: OnlineTerms): string {
  return describeTerms(terms) + (terms.stake > 0 ? ` · ${terms.stake} Taler` : "");
}

/** Says so if the room cannot be reached. */
export function linkNotice(status: RoomStatus): TemplateResult | typeof nothing {
  if (status !== "lost" && status !== "banned") return nothing;
  return html`<p class="message error" role="alert">${translate(roomText)[status]}</p>`;
}
