export { loadPuzzle, puzzleIds, type Puzzle } from "./collection.js";
export { calendarDate, dailyPuzzleId } from "./daily.js";
