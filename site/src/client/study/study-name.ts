import type { StudySummary } from "../../api/studies.js";
import { studyListText } from "../../language/en/study-list.js";
import { translate } from "../language.js";

/** The record's title, or else its players. */
export function studyName({ title, black, white }: Pick<StudySummary, "title" | "black" | "white">): string {
  return title ?? ([black, white].filter(Boolean).join(" – ") || translate(studyListText).untitled);
}
