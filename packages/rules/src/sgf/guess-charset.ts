import { decodeAs } from "./charset.js";

/**
 * Each charset with the byte sequences of its everyday characters and, where those overlap with another's, some
 * characters that are frequent in records: colors, ranks, results, family names. The first wins a tie.
 */
const CANDIDATES: [charset: string, everyday: RegExp, frequent?: RegExp][] = [
  [
    "windows-1252",
    /(?<![\x80-\xff])((?<=[a-z ])([\xc0-\xff]{1,2}|[\x80-\xbf])|[\xc0-\xff](?=[a-z ]))(?![\x80-\xff])/gi,
  ],
  ["euc-kr", /[\xa1-\xa3\xb0-\xc8][\xa1-\xfe]/g, /[흑백단급승집수김이박최조다는의]/g],
  ["gb18030", /[\xa1-\xa3\xb0-\xd7][\xa1-\xfe]/g, /[黑白段级胜棋的手王李张陈古柯常马]/g],
  ["shift_jis", /[\x81-\x83\x88-\x98][\x40-\xfc]/g, /[ぁ-ヶ黒白段目勝]/g],
  ["big5", /[\xa1\xa4-\xc6][\x40-\x7e\xa1-\xfe]/g, /[黑白段級勝棋的手王林張陳周]/g],
  ["euc-jp", /[\xa1-\xa5\xb0-\xcf][\xa1-\xfe]/g, /[ぁ-ヶ黒白段目勝]/g],
  ["windows-1251", /[\xc0-\xff][\xe0-\xff]{2,}/g],
];

const SAMPLE_BYTES = 65_536;

function count(text: string, pattern: RegExp): number {
  return text.length - text.replace(pattern, "").length;
}

/** The likeliest charset of a file that is not valid UTF-8 and does not say what it is. */
export function guessCharset(bytes: Uint8Array): string {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 1);
  const sample = bytes.subarray(start, start + SAMPLE_BYTES);
  // Servers cut names and comments in the middle of a character, which leaves UTF-8 with a few faults.
  const asUtf8 = decodeAs(sample, "utf-8");
  if (count(asUtf8, /[\x80-\ufffc]/g) > 2 * count(asUtf8, /\ufffd/g)) return "utf-8";

  const raw = Array.from(sample, (byte) => String.fromCharCode(byte)).join("");
  const high = /[\x80-\xff]/g;
  let best = { charset: "windows-1252", score: 0 };
  for (const [charset, everyday, frequent] of CANDIDATES) {
    const text = decodeAs(sample, charset);
    const score =
      count(raw.match(everyday)?.join("") ?? "", high) +
      (frequent ? count(text, frequent) : 0) -
      4 * count(text, /[\x80-\x9f\ue000-\uf8ff\ufffd]/g);
    if (score > best.score) best = { charset, score };
  }
  return best.charset;
}
