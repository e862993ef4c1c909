import { define } from "../element/define.js";
import { GoBoard } from "./go-board.js";

define("go-board", GoBoard);
