import { capturePuzzleIds, dailyPuzzleId, puzzleIds } from "@hinoki-go/board-element/puzzles";
import {
  embedOfFrame,
  frameOfPage,
  readEmbedOptions,
  type Embed,
  type EmbedOptions,
  type RecordKind,
} from "../../api/embeds.js";
import type { Language } from "../../language/languages.js";

const SUBJECTS = ["daily", "puzzle", "game", "study", "lesson", "record"] as const;

/** Which place or part of a record is shown. */
export type PlaceField = "move" | "node" | "view" | "figure";

/** The state of the Embed page's form. */
export interface Selection extends Record<PlaceField, string> {
  subject: (typeof SUBJECTS)[number];
  /** Of the daily puzzle. Empty for each day's own. */
  date: string;
  puzzle: string;
  game: string;
  study: string;
  lesson: string;
  sgf: string;
  recordKind: RecordKind;
  theme: "teahouse" | "moon-garden";
  lang: "" | Language;
  coordinates: boolean;
}

/** Other pages lead here with `?game=ID`, `?study=ID`, `?puzzle=ID`, `?lesson=N`, `?daily` or `?daily=DATE`. */
export function initialSelection(query: URLSearchParams): Selection {
  return {
    subject: query.has("draft") ? "record" : (SUBJECTS.find((subject) => query.has(subject)) ?? "daily"),
    date: query.get("daily") ?? "",
    puzzle: query.get("puzzle") ?? "1-1",
    game: query.get("game") ?? "",
    study: query.get("study") ?? "",
    lesson: /^[1-7]$/.exec(query.get("lesson") ?? "")?.[0] ?? "1",
    sgf: "",
    recordKind: query.get("as") === "puzzle" ? "puzzle" : "board",
    move: query.get("move") ?? "",
    node: query.get("node") ?? "",
    view: "",
    figure: "",
    theme: "teahouse",
    lang: "",
    coordinates: true,
  };
}

/** A node wins over a move, so the one that is typed takes the other's place. */
export function changed(selection: Selection, change: Partial<Selection>): Selection {
  return { ...selection, ...((change.move || change.node) && { move: "", node: "" }), ...change };
}

/** What to show, with only the options that differ from its element's defaults, to keep the snippets short. */
export interface Selected {
  embed: Embed;
  options: EmbedOptions;
}

/** Reads a link to a page or its frame, or the id of something in `folder`. */
function linked(folder: string, linkOrId: string): { embed: Embed | undefined; date: string } {
  const { pathname, searchParams } = new URL(
    URL.canParse(linkOrId) ? linkOrId : `http://site${linkOrId.startsWith("/") ? "" : folder}${linkOrId}`,
  );
  const embed = embedOfFrame(frameOfPage(pathname) ?? pathname, () => "");
  return { embed, date: searchParams.get("date") ?? "" };
}

/** Later days stay a surprise. */
function daily(date: string, today: string): Selected | undefined {
  if (date && !(dailyPuzzleId(date) && date <= today)) return undefined;
  return { embed: { kind: "daily" }, options: date ? { date } : {} };
}

function subjectOf(selection: Selection, today: string): Selected | undefined {
  const plain = (embed: Embed): Selected => ({ embed, options: {} });
  switch (selection.subject) {
    case "daily":
      return daily(selection.date, today);
    case "puzzle": {
      const { embed, date } = linked("/puzzles/", selection.puzzle.trim());
      if (embed?.kind === "daily") return daily(date, today);
      return embed?.kind === "shipped-puzzle" &&
        [capturePuzzleIds(), ...puzzleIds()].flat().includes(embed.id)
        ? plain(embed)
        : undefined;
    }
    case "game": {
      const { embed } = linked("/game/", selection.game.trim() || "featured");
      return embed?.kind === "game" ? plain(embed) : undefined;
    }
    case "study": {
      const { embed } = linked("/study/", selection.study.trim());
      return embed?.kind === "study" ? plain(embed) : undefined;
    }
    case "lesson":
      return plain({ kind: "lesson", id: selection.lesson });
    case "record": {
      const sgf = selection.sgf.trim();
      return sgf ? plain({ kind: selection.recordKind, sgf }) : undefined;
    }
  }
}

/** The fields that the subject's element has a use for. */
export function placeFields({ subject, recordKind }: Selection): PlaceField[] {
  if (subject === "game") return ["move"];
  if (subject === "study") return ["move", "node"];
  if (subject !== "record" || recordKind === "puzzle") return [];
  return recordKind === "review" ? ["move", "node"] : ["move", "node", "view", "figure"];
}

/** Those of the fields that are filled in, and that a frame would take. */
export function placeOf(selection: Selection): EmbedOptions {
  const typed = (name: PlaceField): string => {
    const value = selection[name].trim().replace(/\s*[-–,:\s]\s*/g, "-");
    return name === "view" ? value.toUpperCase() : value;
  };
  const filled = placeFields(selection).filter(typed);
  return readEmbedOptions(new URLSearchParams(filled.map((name) => [name, typed(name)])));
}

export function hasCoordinatesByDefault({ kind }: Embed): boolean {
  return kind !== "board" && kind !== "study";
}

/** Nothing while the form lacks something, or names a puzzle that there is not. */
export function selected(selection: Selection, today: string): Selected | undefined {
  const subject = subjectOf(selection, today);
  if (!subject) return undefined;
  const { theme, lang, coordinates } = selection;
  const hasCoordinates = hasCoordinatesByDefault(subject.embed);
  const options = {
    ...(theme !== "teahouse" && { theme }),
    ...(lang && { lang }),
    ...(coordinates !== hasCoordinates && { coordinates: coordinates ? "" : "false" }),
    ...placeOf(selection),
    ...subject.options,
  };
  return { embed: subject.embed, options };
}
