import "../board/define.js";
import "../stone/define.js";
import { define } from "../element/define.js";
import { GoPuzzle } from "./go-puzzle.js";

define("go-puzzle", GoPuzzle);
