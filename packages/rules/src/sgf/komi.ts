import { RULE_SETS } from "../rule-sets.js";
import { findInOpening, gameValue, isFrom, type SgfNode } from "./node.js";
import { rulesOf } from "./rule-names.js";
import { handicapOf } from "./start.js";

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

/** Chinese sources count in stones of two points (3.75), and Fox in hundredths of a point (650) or a stone (375). */
function inPoints(written: number, root: SgfNode): number {
  if (isFrom("Hinoki", root)) return written;
  const inHundredths = written % 25 === 0 && Math.abs(written) >= (isFrom("foxwq", root) ? 25 : 275);
  const komi = inHundredths ? written / 100 : written;
  const inStones = Math.abs(komi % 0.5) === 0.25 || (inHundredths && komi >= 2.75 && komi <= 4);
  return inStones ? 2 * komi : komi;
}

/**
 * Old games had no komi, and problems need none. There was one if the result has a half point, and probably in an
 * even game whose KM was left empty, unless a count in whole points says otherwise.
 */
function likelyKomi(root: SgfNode, result = ""): number {
  const margin = /^(draw|jigo)/i.test(result) ? 0 : readNumber(result.slice(0, 40));
  const isEven =
    !handicapOf(root, 0) && !findInOpening(root, ({ properties }) => properties.AB ?? properties.AW);
  const rules = rulesOf(root);
  const usual = rules.scoring === "area" ? 7.5 : 6.5;
  if (margin !== undefined) return margin % 1 ? (isEven ? usual : 0.5) : 0;
  if (!isEven || !root.properties.KM || !(result || gameValue(root, "RU"))) return 0;
  return rules === RULE_SETS["new-zealand"] ? 7 : usual;
}

/** White's komi in points, which is `undefined` if it cannot be read. */
export function komiOf(root: SgfNode): { komi: number | undefined; isAssumed?: boolean } {
  // The Nihon Ki-in writes KO, which elsewhere has no value.
  const text = gameValue(root, "KM") ?? root.properties.KO?.find((value) => /\d/.test(value));
  if (text) {
    const written = readNumber(text.slice(0, 40));
    return { komi: written && inPoints(written, root) };
  }
  const result = gameValue(root, "RE");
  const komi = likelyKomi(root, result);
  return { komi, isAssumed: !!(komi || result) };
}
