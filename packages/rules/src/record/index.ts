export { Cursor } from "./cursor.js";
export { applyEdits, type EditOutcome, type EditRefusal, type NewNode, type RecordEdit } from "./edit.js";
export { movesEdit, newNodeId, playMoves } from "./play.js";
export { GameRecord, type NodeId, type RecordNode } from "./record.js";
