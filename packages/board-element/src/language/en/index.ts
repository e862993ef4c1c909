// Only the parts' types: each element imports its own English, so that it is downloaded with the element.
import type { BoardText } from "./board.js";
import type { CaptureText } from "./capture.js";
import type { EditorText } from "./editor.js";
import type { ExerciseText } from "./exercise.js";
import type { FigureText } from "./figure.js";
import type { GameText } from "./game.js";
import type { LessonText } from "./lesson.js";
import type { LiveText } from "./live.js";
import type { LoaderText } from "./loader.js";
import type { ParticipantText } from "./participant.js";
import type { PuzzleText } from "./puzzle.js";
import type { AuthorText } from "./author.js";
import type { ReviewText } from "./review.js";
import type { StudyText } from "./study.js";
import type { TeacherText } from "./teacher.js";
import type { ViewerText } from "./viewer.js";

/** All texts of the elements in one language. */
export interface Catalogue {
  board: BoardText;
  capture: CaptureText;
  editor: EditorText;
  exercise: ExerciseText;
  figure: FigureText;
  game: GameText;
  lesson: LessonText;
  live: LiveText;
  loader: LoaderText;
  participant: ParticipantText;
  puzzle: PuzzleText;
  author: AuthorText;
  review: ReviewText;
  study: StudyText;
  teacher: TeacherText;
  viewer: ViewerText;
}

/** How a language other than English ships: each part is loaded when an element needs it. */
export type ShippedLanguage = { [Name in keyof Catalogue]: () => Promise<{ text: Catalogue[Name] }> };

/** Said when nothing more can be downloaded, so it is in no part. */
export const notLoaded = "The Go board could not be loaded.";

export const pieces = {
  "morning-tea": { title: "Morning Tea", instrument: "Koto" },
  "bamboo-path": { title: "Bamboo Path", instrument: "Flute" },
  "stepping-stones": { title: "Stepping Stones", instrument: "Marimba" },
  "moon-on-the-pond": { title: "Moon on the Pond", instrument: "Piano" },
  "distant-temple": { title: "Distant Temple", instrument: "Bells" },
};
