import type { Lesson } from "../tasks/task.js";
import { chains } from "./chains.js";
import { counting } from "./counting.js";
import { ko } from "./ko.js";
import { ladder } from "./ladder.js";
import { liberties } from "./liberties.js";
import { noSuicide } from "./no-suicide.js";
import { twoEyes } from "./two-eyes.js";

export const LESSONS: readonly Lesson[] = [liberties, chains, noSuicide, ko, twoEyes, ladder, counting];
