import "../board/define.js";
import { define } from "../element/define.js";
import "../stone/define.js";
import { GoGame } from "./go-game.js";

define("go-game", GoGame);
