import { currentLanguage } from "../language.js";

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
