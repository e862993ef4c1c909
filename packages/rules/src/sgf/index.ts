export { assumptionsOf, type Assumption } from "./assumptions.js";
export { decodeSgf, gameFromSgf, readSgf } from "./decode.js";
export { MAX_SGF_BYTES, SgfError, type SgfErrorCode } from "./error.js";
export { sgfFileName } from "./file-name.js";
export { infoOf, type GameInfo } from "./info.js";
export { commentOf, marksOf, type Mark } from "./markup.js";
export type { SgfNode } from "./node.js";
export { fromSgfPoint, pointsOf, toSgfPoint } from "./points.js";
export { readSgfText } from "./read.js";
export { gameToRecord, type RecordOptions } from "./record.js";
export {
  deadStonesOf,
  firstStep,
  gameFromRecord,
  mainLine,
  nextStep,
  type RecordWarning,
  type Step,
} from "./replay.js";
export { writeSgf } from "./write.js";
