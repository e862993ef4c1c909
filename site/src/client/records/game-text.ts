import type { Color } from "@hinoki-go/rules";
import { timing, type Result, type Terms } from "@hinoki-go/rules/match";
import { gameSummaryText } from "../../language/en/records.js";
import { currentLanguage, translate } from "../language.js";

export const levelNames = (): typeof gameSummaryText.english.levels => translate(gameSummaryText).levels;

/** As in "19×19 · 10+5 · rated". */
export function describeTerms({
  size,
  time,
  kind,
  handicap,
}: Pick<Terms, "size" | "handicap"> & Partial<Terms>): string {
  const text = translate(gameSummaryText);
  const parts = [
    `${size}×${size}`,
    time && timing(time).label({ noClock: text.noClock, daysPerMove: text.days }),
    handicap > 0 ? text.handicap(handicap) : (kind === "rated" || kind === "friendly") && text[kind],
  ];
  return parts.filter(Boolean).join(" · ");
}

/** Who won, as the player of `color` would say it, and how. */
export function describeResult(
  { winner, reason, count }: Result,
  color?: Color,
): { verdict: string; how: string } {
  const text = translate(gameSummaryText);
  if (!winner || reason === "abort")
    return { verdict: reason === "abort" ? text.aborted : text.drawn, how: "" };
  const margin = Math.abs(count?.margin ?? 0).toLocaleString(currentLanguage());
  return {
    verdict: text[color ? (winner === color ? "won" : "lost") : winner],
    how: reason === "count" ? text.count(margin) : text[reason],
  };
}
