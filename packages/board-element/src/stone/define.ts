import { define } from "../element/define.js";
import { GoStone } from "./go-stone.js";

define("go-stone", GoStone);
