import { timing, type TimeControl } from "@hinoki-go/rules/match";
import { translate } from "../language.js";

const en = {
  running: "Your game is still running",
  clock: "Two minutes away on your turn loses it, and your clock keeps going.",
  noClock: "Ten minutes without a move loses it.",
  stay: "Stay in the game",
  go: "Go anyway",
  back: "Back to the game",
};

const de: typeof en = {
  running: "Deine Partie läuft noch",
  clock: "Wer am Zug zwei Minuten fort ist, verliert, und deine Uhr läuft weiter.",
  noClock: "Wer zehn Minuten lang nicht zieht, verliert.",
  stay: "In der Partie bleiben",
  go: "Trotzdem gehen",
  back: "Zurück zur Partie",
};

export const liveGameText = { en, de };

/** What being away from a live game costs. */
export function riskOfLeaving(time: TimeControl): string {
  return translate(liveGameText)[timing(time).clock ? "clock" : "noClock"];
}
