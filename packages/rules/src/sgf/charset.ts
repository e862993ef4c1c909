/** Names that Go programs write and the Encoding Standard lacks. */
const ALIASES: [RegExp, string][] = [
  [/932$|^s(hift)?.?jis/, "shift_jis"],
  [/936$|^gb|^euc.?cn/, "gb18030"],
  [/949$|^euc.?kr|^uhc|^ks.?c/, "euc-kr"],
  [/950$|^big.?5/, "big5"],
];

/** SGF's CA, or Lang in a UGF file. */
const LABEL = /CA\s*\[([\w .:-]{1,40})\]|^Lang=([\w-]{1,40})/m;

/** `TextDecoder`, from the platform or from a library. */
export type Decoder = new (
  label?: string,
  options?: { fatal?: boolean },
) => { readonly encoding: string; decode(bytes: Uint8Array): string };

function labelledCharset(text: string, TextDecoder: Decoder): string | undefined {
  const [, sgf, ugf] = LABEL.exec(text) ?? [];
  const label = (sgf ?? ugf ?? "").trim().toLowerCase();
  try {
    return new TextDecoder(ALIASES.find(([pattern]) => pattern.test(label))?.[1] ?? label).encoding;
  } catch {
    return undefined;
  }
}

/**
 * The charset that a file shows or names, if it does. A byte-order mark decides, then valid UTF-8 (editors convert a
 * file and leave its CA as it was), then CA.
 */
export function statedCharset(bytes: Uint8Array, TextDecoder: Decoder): string | undefined {
  const [first, second, third, fourth] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && fourth === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (second && first === 0 && third === 0)) return "utf-16be";
  if (first === 0xef && second === 0xbb && third === 0xbf) return "utf-8";

  const text = new TextDecoder().decode(bytes);
  const labelled = labelledCharset(text, TextDecoder);
  const legacy = labelled?.startsWith("utf") ? undefined : labelled;
  // A short East Asian name can be valid UTF-8 by chance, but then it reads as neither Latin letters nor CJK.
  if (/jis|gb|euc|big|2022/.test(legacy ?? "") && !/[\u3000-\ud7ff]|[a-z][\xc0-\xff]/i.test(text))
    return legacy;
  // Servers cut names and comments within a character, which leaves UTF-8 with a few faults.
  const faults = text.length - text.replaceAll("\ufffd", "").length;
  if (!faults) return "utf-8";
  return legacy ?? (text.replace(/[^\x80-\ufffc]+/g, "").length > 2 * faults ? "utf-8" : undefined);
}
