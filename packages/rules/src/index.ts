export { opponent, type Color } from "./color.js";
export { Game, type GameOptions } from "./game.js";
export { groupAt } from "./group.js";
export { handicapPoints, maxHandicap, starPoints } from "./handicap.js";
export { IllegalMoveError, type Move, type Refusal } from "./move.js";
export { passAlive } from "./pass-alive.js";
export {
  allPoints,
  formatPoint,
  isPoint,
  MAX_SIZE,
  neighbors,
  parsePoint,
  type Coordinates,
  type Point,
  type Size,
} from "./point.js";
export { Position, type Chain, type Edit } from "./position.js";
export { RULE_SETS, type Rules, type RuleSetName } from "./rule-sets.js";
export { enclosedTerritory, handicapCompensation, type Score } from "./score.js";
