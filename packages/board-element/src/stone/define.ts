import { define } from "../element/define.js";
import { GoStone } from "./go-stone.js";

define("go-stone", GoStone);

// This also brings the types of the tag and its events to whoever imports the element.
export type { GoStone };
