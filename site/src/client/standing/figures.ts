import { rankOf } from "../../api/rank.js";
import { rankText } from "../../language/en/standing.js";
import { currentLanguage, translate } from "../language.js";

/** As in "3 kyu". */
export function rankInWords(elo: number): string {
  const { grade, kind } = rankOf(elo);
  return `${grade} ${translate(rankText)[kind]}`;
}

/** With a real minus sign. Four digits get no separator, as nobody writes an Elo of 1,850. */
export function figure(value: number): string {
  return value
    .toLocaleString(currentLanguage(), { useGrouping: Math.abs(value) >= 10_000 })
    .replace("-", "−");
}

export function signed(change: number): string {
  return change < 0 ? figure(change) : `+${figure(change)}`;
}

/** The year is left out while it is this one. */
export function shortDate(at: number): string {
  const date = new Date(at);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(currentLanguage(), { day: "numeric", month: "short", year });
}
