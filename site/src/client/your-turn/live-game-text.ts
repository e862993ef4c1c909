import { timing, type TimeControl } from "@hinoki-go/rules/match";
import { liveGameText } from "../../language/en/your-turn.js";
import { translate } from "../language.js";

/** What being away from a live game costs. */
export function riskOfLeaving(time: TimeControl): string {
  return translate(liveGameText)[timing(time).clock ? "clock" : "noClock"];
}
