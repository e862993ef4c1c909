import type { Color } from "@hinoki-go/rules";
import { timeLeft, timing } from "@hinoki-go/rules/match";
import { html, nothing, type TemplateResult } from "lit";
import type { GameText } from "../../language/en/game.js";
import { isCounted, LOW_TIME_MS } from "../controllers/ticker.js";
import { nameOf, type GameScene } from "./scene.js";

/** A game with no clock shows the limit on one move only when it comes near. */
const IDLE_WARNING_MS = 3 * 60_000;

/** "4:07" below an hour, then hours and minutes, then days and hours. Only time that is over shows as 0:00. */
export function formatTime(milliseconds: number, text: GameText): string {
  const seconds = Math.ceil(Math.max(0, milliseconds) / 1000);
  const minutes = Math.floor(seconds / 60);
  if (minutes < 60) return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
  return text.longTime(Math.floor(minutes / 1440), Math.floor(minutes / 60) % 24, minutes % 60);
}

export function clock(scene: GameScene, color: Color): TemplateResult | typeof nothing {
  const { match, now, text } = scene;
  const left = timeLeft(match, color, now);
  const runs = match.phase === "playing" && match.game.toPlay === color;
  const { clock, live } = timing(match.terms.time);
  const isShown = clock || (runs && (!live || left <= IDLE_WARNING_MS));
  if (!isShown) return nothing;
  const face = clock?.face?.(left);
  const periods =
    face &&
    html`<small class="periods" role="img" aria-label=${text.periods(face.periods, face.period / 1000)}
      >${face.inOvertime ? "" : "+"}${face.periods}×${face.period / 1000}</small
    >`;
  return html`<span
    class="clock ${live ? "" : "long"} ${(face ? isCounted(face) : left <= LOW_TIME_MS) ? "low" : ""}"
    part="clock"
    role="timer"
    aria-label=${text.timeOf(nameOf(scene, color))}
    >${formatTime(face?.left ?? left, text)}${periods}</span
  >`;
}
