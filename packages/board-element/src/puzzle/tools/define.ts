import "../../board/define.js";
import { define } from "../../element/define.js";
import { GoPuzzleTools } from "./go-puzzle-tools.js";

define("go-puzzle-tools", GoPuzzleTools);

export type { GoPuzzleTools };
