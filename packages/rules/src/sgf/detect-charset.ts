// chardet is made for prose, and most records hold only a few names. Of 1,120 made-up records in seven charsets, half
// of them with names and ranks alone, it read 456 rightly as they were. With the sample and the choice below, about 1,000.
// The published package has chardet bundled into this module: see packages/build.ts.
/*! chardet: MIT License, Copyright (C) Dmitry Shirokov */
import chardet from "chardet";
import type { Decoder } from "./charset.js";

/** The charsets of records, by chardet's names, each with what a wrong reading shows. The first wins a tie. */
const CHARSETS: Record<string, RegExp> = {
  Shift_JIS: /[\ue000-\ufffd](?<![\uff00-\uff60])/,
  // The syllable is what a Chinese "dan" turns into.
  "EUC-KR": /[뙈\u3040-\u9fff\ufffd]/,
  GB18030: /[\ue000-\uf8ff\ufffd]/,
  "EUC-JP": /\ufffd/,
  Big5: /\ufffd/,
  "windows-1252": /[\x80-\uffff]{3}/,
  "ISO-8859-1": /[\x80-\uffff]{3}/,
  "windows-1251": /[а-яА-Я][А-Я]/,
};

/** chardet gives up on ten double-byte characters or fewer. */
const LEAST_BYTES = 40;
const MOST_BYTES = 2048;

/** The words that are not plain ASCII, without the moves between them. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - LEAST_BYTES);
  const raw = String.fromCharCode(...bytes.subarray(start, start + 16 * MOST_BYTES));
  const words = raw.match(/(?:[\x80-\xff][^]|[a-z ])+/gi)?.filter((word) => /[\x80-\xff]/.test(word));
  const text = `${words?.join(" ") ?? ""} `;
  const sample = text.repeat(Math.ceil(LEAST_BYTES / text.length)).slice(0, MOST_BYTES);
  return Uint8Array.from(sample, (character) => character.charCodeAt(0));
}

/** The likeliest charset of a file that names none and is not UTF-8. */
export function detectCharset(bytes: Uint8Array, TextDecoder: Decoder): string {
  const sample = sampleOf(bytes);
  const matches = chardet.analyse(sample);
  const rank = (charset: string): number => {
    // chardet gives 10 to what is merely possible, but nothing to CP949, of which it knows only a part.
    const confidence = Math.max(10, matches.find(({ name }) => name === charset)?.confidence ?? 0);
    return confidence - (CHARSETS[charset]!.test(new TextDecoder(charset).decode(sample)) ? 80 : 0);
  };
  return Object.keys(CHARSETS)
    .map((charset) => ({ charset, rank: rank(charset) }))
    .sort((a, b) => b.rank - a.rank)[0]!.charset;
}
