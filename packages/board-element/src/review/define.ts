import "../board/define.js";
import { define } from "../element/define.js";
// Pages have always got this tag with the review.
import "../stone/define.js";
import { GoReview } from "./go-review.js";

define("go-review", GoReview);

// This also brings the types of the tag and its events to whoever imports the element.
export type { GoReview };
export type { OwnPuzzle } from "./own-puzzle.js";
export type { ReviewStore } from "./review-job.js";
export type { ReviewPlace } from "./reviewed-game.js";
