import { define } from "../element/define.js";
import { GoFigureDialog } from "./go-figure-dialog.js";

define("go-figure-dialog", GoFigureDialog);

// This also brings the type of the tag to whoever imports the element.
export type { GoFigureDialog };
