import "../board/define.js";
import "../stone/define.js";
import { define } from "../element/define.js";
import { GoPuzzle } from "./go-puzzle.js";

define("go-puzzle", GoPuzzle);

// This also brings the types of the tag and its events to whoever imports the element.
export type { GoPuzzle };
