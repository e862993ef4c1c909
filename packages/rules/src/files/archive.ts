/*! fflate: MIT License, Copyright (c) Arjun Barrett */
import { Gunzip, Unzip, UnzipInflate } from "fflate";
import { MAX_SGF_BYTES, SgfError } from "../sgf/error.js";

export interface PackedFile {
  name: string;
  content: Uint8Array;
}

const MOST_FILES = 10_000;
/** An archive may hold archives, but those hold no more. */
const MOST_DEPTH = 2;
/** The sizes that an archive states may be lies, so it is unpacked in steps. One can swell to a thousand times this. */
const STEP_BYTES = 8192;

/** Pictures and documents are not unpacked, nor the shadows of files that macOS adds. */
const WANTED = /(^|\/)(?!\._)([^/.]+|[^/]*\.(sgfs?|gib|ngf|ug[fi]|txt|gz|zip))$/i;

/**
 * The files of a zip or gzip archive that may be records, in its order.
 * @throws SgfError if it is damaged, or holds more than 32 MB or 10,000 such files.
 */
export function unpack(archive: Uint8Array, isArchive: (bytes: Uint8Array) => boolean): PackedFile[] {
  let filesLeft = MOST_FILES;
  let bytesLeft = MAX_SGF_BYTES;

  function open({ name, content: bytes }: PackedFile, depth: number): PackedFile[] {
    const files: { name: string; pieces: Uint8Array[] }[] = [];
    const collect = (name: string): ((piece: Uint8Array) => void) => {
      if (--filesLeft < 0) throw new SgfError("bad-archive", 1);
      const pieces: Uint8Array[] = [];
      files.push({ name, pieces });
      return (piece) => {
        if ((bytesLeft -= piece.length) < 0) throw new SgfError("too-large", 1);
        pieces.push(piece);
      };
    };
    const stream = bytes[0] === 0x1f ? new Gunzip(collect(name)) : unzipper(collect);
    for (let at = 0; at < bytes.length; at += STEP_BYTES) {
      stream.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    }
    return files.flatMap(({ name, pieces }) => {
      const file = { name, content: join(pieces) };
      return depth < MOST_DEPTH && isArchive(file.content) ? open(file, depth + 1) : file;
    });
  }

  try {
    return open({ name: "", content: archive }, 1);
  } catch (error) {
    throw error instanceof SgfError ? error : new SgfError("bad-archive", 1);
  }
}

function unzipper(collect: (name: string) => (piece: Uint8Array) => void): Unzip {
  const stream = new Unzip((file) => {
    if (!WANTED.test(file.name.slice(-200))) return;
    const take = collect(file.name);
    file.ondata = (error, piece) => {
      if (error) throw error;
      take(piece);
    };
    file.start();
  });
  stream.register(UnzipInflate);
  return stream;
}

function join(pieces: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}
