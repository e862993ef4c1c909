import "../board/define.js";
import "../stone/define.js";
import { define } from "../element/define.js";
import { GoExercise } from "./go-exercise.js";

define("go-exercise", GoExercise);

// This also brings the types of the tag and its events to whoever imports the element.
export type { GoExercise };
