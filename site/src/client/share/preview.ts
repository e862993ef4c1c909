import type { GoPuzzle, PuzzleDetail } from "@hinoki-go/board-element";
import { calendarDate, dailyPuzzleId } from "@hinoki-go/board-element/puzzles";
import { embedElement } from "../../api/embeds.js";
import { isRevealed, recordRevealed, recordSolved } from "../puzzles/counting.js";
import { progress } from "../records/progress.js";
import { watch } from "../watch.js";
import { hasCoordinatesByDefault, type Selected } from "./selection.js";

const DEFINE: Record<string, () => Promise<unknown>> = {
  "go-board": () => import("@hinoki-go/board-element/go-board"),
  "go-game": () => import("@hinoki-go/board-element/go-game"),
  "go-puzzle": () => import("@hinoki-go/board-element/go-puzzle"),
  "go-lesson": () => import("@hinoki-go/board-element/go-lesson"),
  "go-review": () => import("@hinoki-go/board-element/go-review"),
};

/** What happens to a shipped puzzle here counts as it does on the puzzle's own page. */
function count(element: GoPuzzle, id: string | undefined): void {
  watch(element, progress);
  element.addController({ hostUpdate: () => (element.revealed = isRevealed(id)) });
  element.addEventListener("go-revealed", recordRevealed);
  element.addEventListener(
    "go-solved",
    ({ detail }) => void recordSolved(detail as PuzzleDetail, calendarDate()),
  );
}

/** The element as a host page would show it: the visitor's own view settings do not reach it. */
export async function createPreview({ embed, options }: Selected): Promise<HTMLElement> {
  const [tag, attributes] = embedElement(embed, location.origin);
  await DEFINE[tag]();
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries({
    theme: "teahouse",
    coordinates: String(hasCoordinatesByDefault(embed)),
    ...options,
    ...attributes,
  })) {
    element.setAttribute(name, value);
  }
  if (tag === "go-puzzle")
    count(
      element as GoPuzzle,
      attributes["puzzle"] ??
        ("daily" in attributes ? dailyPuzzleId(options.date ?? calendarDate()) : undefined),
    );
  return element;
}
