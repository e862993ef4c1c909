import "../board/define.js";
import "../stone/define.js";
import { define } from "../element/define.js";
import { GoLesson } from "./go-lesson.js";

define("go-lesson", GoLesson);

// This also brings the types of the tag and its events to whoever imports the element.
export type { GoLesson };
