import { commentOf, type SgfNode } from "@hinoki-go/rules/sgf";

// goproblems.com writes its keywords in capitals; other authors write sentences, or name the node.
const KEYWORDS = /(?<![A-Z])(RIGHT|CHOICE|FORCE|NOTTHIS)+(?![A-Z])/g;
const RIGHT = /正解|정답/;
const RIGHT_WORDS = /\b(correct|richtig|korrekt)\b|^\W*(right|solution|lösung|success)\s*([.!:]|$)/i;
const WRONG =
  /\b(wrong|incorrect|falsch|not (quite |the )?(correct|right)|nicht (ganz )?(richtig|korrekt))\b|n['’]t (correct|right)|^\W*(fail(ure|ed)?)\b|不正解|失敗|失败|오답/i;

/** What the author says of a move, if anything. `isPlayers` tells whose move it is, as TE and BM judge the mover. */
export function verdictOf(node: SgfNode, isPlayers: boolean): "right" | "wrong" | undefined {
  const { BM, TE, WV, N = [] } = node.properties;
  const texts = [...N, commentOf(node)];
  const says = (pattern: RegExp): boolean => texts.some((text) => pattern.test(text));
  if (says(/(?<![A-Z])(CHOICE|FORCE)?RIGHT(CHOICE|FORCE)?(?![A-Z])/) && !says(/\bNOT RIGHT/)) return "right";
  if (WV || (isPlayers && BM)) return "wrong";
  if (isPlayers && TE) return "right";
  // "Correct. A is wrong" and "Wrong. A is correct" both go by what comes first.
  const words = texts.filter(Boolean).join("\n");
  const [right, wrong] = [[RIGHT, RIGHT_WORDS], [WRONG]].map((patterns) =>
    Math.min(...patterns.map((pattern) => pattern.exec(words)?.index ?? Infinity)),
  ) as [number, number];
  return right < wrong ? "right" : wrong < Infinity ? "wrong" : undefined;
}

/** Whether the author wants this reply to be chosen. */
export function isChoice(node: SgfNode): boolean {
  return /CHOICE/.test(commentOf(node));
}

/** The comment as a player should read it. */
export function remarkOf(node: SgfNode): string {
  return commentOf(node).replace(KEYWORDS, "").trim();
}
