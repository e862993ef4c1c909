import { gameValue, type SgfNode } from "./node.js";

/** Reads "6.5", "6,5", "6 1/2", "3¾", "6目半" and the like. */
function readNumber(text: string): number | undefined {
  // The compatibility form turns full-width digits into plain ones, and "¾" into "3⁄4".
  const plain = text.replace(/[¼-¾]/, " $&").normalize("NFKC");
  const [, minus, digits, above, below] =
    /([-−]\s?)?(\d*[.,]?\d+)(?:\D{1,2}([13])[/⁄]([24]))?/.exec(plain) ?? [];
  if (!digits) return undefined;
  const fraction = above ? Number(above) / Number(below) : /[半반]/.test(plain) ? 0.5 : 0;
  return (minus ? -1 : 1) * (Number(digits.replace(",", ".")) + fraction);
}

/**
 * White's komi in points: 0 if the record names none, and `undefined` if it cannot be read.
 * Chinese sources count in stones of two points (3.75), and Fox in hundredths of a point (650) or a stone (375).
 */
export function komiOf(root: SgfNode): number | undefined {
  // The Nihon Ki-in writes KO, which elsewhere has no value.
  const text = gameValue(root, "KM") ?? root.properties.KO?.find((value) => /\d/.test(value));
  if (!text) return 0;
  const written = readNumber(text.slice(0, 40));
  const program = root.properties.AP?.join() ?? "";
  if (written === undefined || program.startsWith("Hinoki")) return written;
  const inHundredths = written % 25 === 0 && Math.abs(written) >= (program.includes("foxwq") ? 25 : 275);
  const komi = inHundredths ? written / 100 : written;
  const inStones = Math.abs(komi % 0.5) === 0.25 || (inHundredths && komi >= 2.75 && komi <= 4);
  return inStones ? 2 * komi : komi;
}
