import "../board/define.js";
import { define } from "../element/define.js";
import { GoStudy } from "./go-study.js";

define("go-study", GoStudy);

export type { GoStudy };
