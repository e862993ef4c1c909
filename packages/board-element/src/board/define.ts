import { define } from "../element/define.js";
import { GoBoard } from "./go-board.js";

define("go-board", GoBoard);

// This also brings the types of the tag and its events to whoever imports the element.
export type { GoBoard };
export type { GoChangeDetail, GoErrorDetail, GoNavigateDetail } from "../element/emit.js";
