import type { Review } from "@hinoki-go/engine";
import type { Move, Size } from "@hinoki-go/rules";
import { mainLine, readSgf, toSgfPoint, writeSgf, type SgfNode } from "@hinoki-go/rules/sgf";
import type { ReviewText } from "../language/en/review.js";
import { betterLine } from "./played-game.js";
import { chanceOf, explain, leadOf, nameOf } from "./wording.js";

function addComment({ properties }: SgfNode, comment: string): void {
  properties.C = [[...(properties.C ?? []), comment].join("\n\n")];
}

function variationOf(moves: Move[], size: Size): SgfNode {
  const chain = moves.reduceRight<SgfNode[]>(
    (children, { color, point }) => [
      { properties: { [color === "black" ? "B" : "W"]: [toSgfPoint(point, size)] }, children },
    ],
    [],
  );
  return chain[0];
}

/** The record with all that it had, a judgement at every move, and the better line beside each mistake. */
export function annotate(record: SgfNode, review: Review, text: ReviewText): string {
  const [root] = readSgf(writeSgf([record]));
  const mistakes = new Map(
    [...review.scoreMistakes, ...review.mistakes].map((mistake) => [mistake.move, mistake]),
  );
  for (const { node, game, move, parent } of mainLine(root)) {
    if (!move) continue;
    const { moveNumber } = game;
    const standing = `${chanceOf(review.winRate[moveNumber], text)}, ${leadOf(review.score[moveNumber], text)}`;
    const mistake = mistakes.get(moveNumber);
    addComment(node, mistake ? `${explain(mistake, text)}\n${standing}` : standing);
    if (!mistake) continue;
    // A move may carry only one verdict, and the author's stays.
    if (!["TE", "DO", "IT"].some((name) => node.properties[name])) node.properties.BM ??= ["1"];
    // A variation branches from the node before, so that node must hold the very position.
    if (!parent || parent.game !== game.previous) continue;
    const variation = variationOf(betterLine(mistake), game.position);
    addComment(variation, text.betterWas(nameOf(mistake.better, text)));
    parent.node.children.push(variation);
  }
  const listed = [...mistakes.keys()].sort((a, b) => a - b).map(text.move);
  const verdict = text.verdicts[Math.min(3, mistakes.size)].replace(/\.?$/, listed.length ? ":" : ".");
  addComment(root, [verdict, ...listed].join("\n"));
  return writeSgf([root]);
}
