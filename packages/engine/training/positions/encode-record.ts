// Writes the last position of a record, encoded, to standard output, for fixture.py.
// Usage: encode-record.ts SGF_TEXT KOMI
import { encodePosition } from "./encode.js";
import { finalBoard, readTranscript } from "./records.js";

const [record, komi] = process.argv.slice(2);
const board = finalBoard(readTranscript(record));
process.stdout.write(encodePosition([board, board, board], Number(komi)));
