import type { Work } from "@hinoki-go/engine/solver";
import type { Judge } from "../judge.js";
import { AuthorJudge, viewOf } from "./author-judge.js";
import { secondOpinion } from "./second-opinion.js";
import { NoPuzzleError, type Tree } from "./tree.js";

/** A position with no answer is a puzzle all the same if the solver finds one. */
export function* judgeFor(tree: Tree): Work<Judge> {
  if (tree.root.branches.length) return new AuthorJudge(tree);
  const opinion = yield* secondOpinion(tree.root, viewOf(tree));
  if (!opinion) throw new NoPuzzleError("no-puzzle");
  return opinion;
}
