// A module of its own, so that only a board that takes moves downloads the edits.
export { playMoves } from "@hinoki-go/rules/record";
