export { Board } from "./board.js";
export * from "./grid.js";
export { isCaughtInLadder, ladderAttack, startsLadder } from "./ladder.js";
export { capturesAt, chainSizeAfter, libertiesAfter } from "./liberties.js";
export { Random } from "./random.js";
export { allChains, countArea, findOwners, findRegions, type CellRegion, stonesOfChain } from "./regions.js";
export { firstStep, holdsStone, waysTo } from "./ways.js";
