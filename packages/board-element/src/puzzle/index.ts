export { capturePuzzleIds, puzzleIds } from "@hinoki-go/engine/puzzles";
export { loadPuzzle, type Puzzle } from "./collection.js";
export { calendarDate, dailyPuzzleId } from "./daily.js";
export { viewAround } from "./view.js";
