// TextDecoder differs between Node and the browsers. This file makes both give the same text.

const ALIASES: [RegExp, string][] = [
  [/^utf-?8/, "utf-8"],
  [/932$|^s(hift)?.?jis/, "shift_jis"],
  [/936$|^gb|^euc.?cn/, "gb18030"],
  [/949$|^euc.?kr|^uhc|^ks.?c/, "euc-kr"],
  [/950$|^big.?5/, "big5"],
];

/** The standard name for the value of a CA property, if it is one that can be decoded. */
export function charsetFor(label: string): string | undefined {
  const name = label.trim().toLowerCase();
  try {
    return new TextDecoder(ALIASES.find(([pattern]) => pattern.test(name))?.[1] ?? name).encoding;
  } catch {
    return undefined;
  }
}

function decodeNatively(bytes: Uint8Array, charset: string): string {
  // Only when it streams does Node decode windows-1252 as that, and not as Latin-1.
  const decoder = new TextDecoder(charset);
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** Windows adds to EUC-KR the Hangul syllables that it lacks, in Unicode's order. Node does not know them. */
function decodeKorean(bytes: Uint8Array): string {
  const pairs: number[] = [];
  for (let lead = 0xb0; lead <= 0xc8; lead++)
    for (let trail = 0xa1; trail < 0xff; trail++) pairs.push(lead, trail);
  const standard = new Set(decodeNatively(Uint8Array.from(pairs), "euc-kr"));
  const added = new Map<number, string>();
  let syllable = 0xac00;
  for (let pair = 0x8141; pair <= 0xc652; pair++) {
    const trail = pair & 0xff;
    const isLetter = (trail | 32) >= 0x61 && (trail | 32) <= 0x7a;
    if (!isLetter && (trail < 0x81 || trail > (pair < 0xa100 ? 0xfe : 0xa0))) continue;
    while (standard.has(String.fromCharCode(syllable))) syllable++;
    added.set(pair, String.fromCharCode(syllable++));
  }
  const decoder = new TextDecoder("euc-kr");
  const pieces: string[] = [];
  let from = 0;
  for (let at = 0; at < bytes.length; at += bytes[at]! > 0x80 ? 2 : 1) {
    const extra = added.get(bytes[at]! * 256 + bytes[at + 1]!);
    if (!extra) continue;
    if (at > from) pieces.push(decoder.decode(bytes.subarray(from, at)));
    pieces.push(extra);
    from = at + 2;
  }
  return pieces.join("") + decoder.decode(bytes.subarray(from));
}

/** Bytes that the charset does not know become U+FFFD. */
export function decodeAs(bytes: Uint8Array, charset: string): string {
  return charset === "euc-kr" ? decodeKorean(bytes) : decodeNatively(bytes, charset);
}
