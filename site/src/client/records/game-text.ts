import { timing, type Result, type Terms } from "@hinoki-go/rules/match";
import type { Color } from "@hinoki-go/rules";
import { currentLanguage, translate } from "../language.js";

const en = {
  noClock: "no clock",
  days: (days: number) => (days === 1 ? "1 day a move" : `${days} days a move`),
  rated: "rated",
  friendly: "friendly",
  handicap: (stones: number) => `handicap ${stones}`,
  won: "Won",
  lost: "Lost",
  black: "Black won",
  white: "White won",
  aborted: "Aborted",
  drawn: "Drawn",
  count: (margin: string) => `by ${margin}`,
  resignation: "by resignation",
  time: "on time",
  left: "by forfeit",
  levels: { beginner: "Beginner", easy: "Easy", medium: "Medium", strong: "Strong" },
};

const de: typeof en = {
  noClock: "ohne Uhr",
  days: (days) => (days === 1 ? "1 Tag je Zug" : `${days} Tage je Zug`),
  rated: "gewertet",
  friendly: "Freundschaft",
  handicap: (stones) => `Vorgabe ${stones}`,
  won: "Gewonnen",
  lost: "Verloren",
  black: "Schwarz gewann",
  white: "Weiß gewann",
  aborted: "Abgebrochen",
  drawn: "Unentschieden",
  count: (margin) => `mit ${margin}`,
  resignation: "durch Aufgabe",
  time: "auf Zeit",
  left: "durch Verlassen",
  levels: { beginner: "Anfänger", easy: "Leicht", medium: "Mittel", strong: "Stark" },
};

export const levelNames = (): typeof en.levels => translate({ en, de }).levels;

/** As in "19×19 · 10+5 · rated". */
export function describeTerms({
  size,
  time,
  kind,
  handicap,
}: Pick<Terms, "size" | "handicap"> & Partial<Terms>): string {
  const text = translate({ en, de });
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
  const text = translate({ en, de });
  if (!winner || reason === "abort")
    return { verdict: reason === "abort" ? text.aborted : text.drawn, how: "" };
  const margin = Math.abs(count?.margin ?? 0).toLocaleString(currentLanguage());
  return {
    verdict: text[color ? (winner === color ? "won" : "lost") : winner],
    how: reason === "count" ? text.count(margin) : text[reason],
  };
}
