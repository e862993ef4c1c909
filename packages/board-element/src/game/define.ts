import "../board/define.js";
import { define } from "../element/define.js";
import "../stone/define.js";
import { GoGame } from "./go-game.js";

define("go-game", GoGame);

// This also brings the types of the tag and its events to whoever imports the element.
export type { GoGame };
