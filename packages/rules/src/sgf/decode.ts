import { charsetFor, decodeAs } from "./charset.js";
import { SgfError, MAX_SGF_BYTES } from "./error.js";
import { guessCharset } from "./guess-charset.js";

/** UTF-16 shows by its byte-order mark, or by the zero half of its first characters. */
function wideCharset([first, second, third, fourth]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && fourth === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (second && first === 0 && third === 0)) return "utf-16be";
  return undefined;
}

/**
 * The text of an SGF file. A byte-order mark decides, then valid UTF-8 (editors convert a file and leave its CA
 * property as it was), then CA, and last a guess among the usual Western, Russian and East Asian charsets.
 * @throws SgfError past 32 MB.
 */
export function decodeSgf(file: Uint8Array | ArrayBuffer): string {
  if (file.byteLength > MAX_SGF_BYTES) throw new SgfError("too-large", 1);
  const bytes = ArrayBuffer.isView(file) ? file : new Uint8Array(file);
  const wide = wideCharset(bytes);
  if (wide) return decodeAs(bytes, wide);

  const utf8 = new TextDecoder().decode(bytes);
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return utf8;
  const label = /CA\s*\[([\w .:-]{1,40})\]/.exec(utf8)?.[1];
  const named = label && charsetFor(label);
  const declared = named && !named.startsWith("utf") ? named : undefined;
  // A short East Asian name can be valid UTF-8 by chance, but then it reads as neither Latin letters nor CJK.
  const isUtf8 = !utf8.includes("\ufffd") || isValidUtf8(bytes);
  const byChance =
    declared && /jis|gb|euc|big|2022/.test(declared) && !/[\u3000-\ud7ff]|[a-z][\xc0-\xff]/i.test(utf8);
  return isUtf8 && !byChance ? utf8 : decodeAs(bytes, declared ?? guessCharset(bytes));
}

function isValidUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
