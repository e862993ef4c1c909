import type { GoReview } from "@hinoki-go/board-element";
import { writeSgf } from "@hinoki-go/rules/sgf";
import { saveDraft } from "../board/drafts.js";
import { placeAfter } from "../board/places.js";
import { titleOf } from "../board/title.js";
import { navigate } from "../navigation.js";

/** Opens the reviewed record as a draft of the board page, at the same position, with all that the review has written. */
export async function goToBoard(review: GoReview): Promise<void> {
  const { cursor } = review;
  if (!cursor) return;
  const sgf = review.toSgf() ?? writeSgf(cursor.record.root);
  const { id } = await saveDraft(sgf, titleOf(cursor));
  review.markSaved();
  navigate(`/board?draft=${id}&node=${placeAfter(sgf, cursor.game.moves)}`);
}
