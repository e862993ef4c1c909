// A module of its own, so that bundlers load the old charsets only for a record that needs them.
export { decodeSgf } from "@hinoki-go/rules/sgf";
