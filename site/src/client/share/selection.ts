import {
  embedOfFrame,
  frameOfPage,
  type Embed,
  type EmbedOptions,
  type RecordKind,
} from "../../api/embeds.js";
import type { Language } from "../../language/languages.js";

const SUBJECTS = ["daily", "puzzle", "game", "lesson", "record"] as const;

/** The state of the Embed page's form. */
export interface Selection {
  subject: (typeof SUBJECTS)[number];
  puzzle: string;
  game: string;
  lesson: string;
  sgf: string;
  recordKind: RecordKind;
  theme: "teahouse" | "moon-garden";
  lang: "" | Language;
  coordinates: boolean;
}

/** Other pages lead here with `?game=ID`, `?puzzle=ID`, `?lesson=N` or `?daily`. */
export function initialSelection(query: URLSearchParams): Selection {
  return {
    subject: SUBJECTS.find((subject) => query.has(subject)) ?? "daily",
    puzzle: query.get("puzzle") ?? "1-1",
    game: query.get("game") ?? "",
    lesson: /^[1-7]$/.exec(query.get("lesson") ?? "")?.[0] ?? "1",
    sgf: "",
    recordKind: "board",
    theme: "teahouse",
    lang: "",
    coordinates: false,
  };
}

function embedNamed(folder: string, linkOrId: string): Embed | undefined {
  const path = URL.canParse(linkOrId) ? new URL(linkOrId).pathname : folder + linkOrId;
  return path.startsWith(folder) ? embedOfFrame(frameOfPage(path) ?? "", () => "") : undefined;
}

/** Nothing while the form still lacks something. */
export function selectedEmbed({
  subject,
  puzzle,
  game,
  lesson,
  sgf,
  recordKind,
}: Selection): Embed | undefined {
  switch (subject) {
    case "daily":
      return { kind: "daily" };
    case "puzzle":
      return embedNamed("/puzzles/", puzzle.trim());
    case "game":
      return embedNamed("/game/", game.trim() || "featured");
    case "lesson":
      return { kind: "lesson", id: lesson };
    case "record":
      return sgf.trim() ? { kind: recordKind, sgf: sgf.trim() } : undefined;
  }
}

/** Only what differs from an element's defaults, to keep the snippets short. */
export function selectedOptions({ theme, lang, coordinates }: Selection): EmbedOptions {
  return {
    ...(theme !== "teahouse" && { theme }),
    ...(lang && { lang }),
    ...(coordinates && { coordinates: "" }),
  };
}
