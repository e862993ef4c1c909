// The entry for Node, whose own TextDecoder gets windows-1252 and euc-kr wrong in version 20. The entry for
// browsers imports no other package, so that a page's import map has to name none.
import { TextDecoder } from "@exodus/bytes/encoding.js";
import { decodeWith } from "./decode.js";
import * as sgf from "./index.js";

export * from "./index.js";

export const decodeSgf: typeof sgf.decodeSgf = (file) => decodeWith(TextDecoder, file);

export const readSgf: typeof sgf.readSgf = (file) =>
  sgf.readSgfText(typeof file === "string" ? file : decodeSgf(file));

export const gameFromSgf: typeof sgf.gameFromSgf = (source) =>
  sgf.gameFromSgf(typeof source === "string" || "properties" in source ? source : decodeSgf(source));
