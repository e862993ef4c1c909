import { Game, Position, type Color, type Point, type Refusal } from "@hinoki-go/rules";
import type { TeacherText } from "../../language/en/teacher.js";
import type { Mark } from "../../paint/scene.js";

/** Picks a sentence from the catalogue, in whichever language is shown. */
export type Words = (text: TeacherText) => string;

/** What the learner can do: choose a point, or press the task's button. */
export type Input = Point | "pass" | "count";

/** The board at one moment of a task, and what the teacher says to it. */
export interface Moment {
  game: Game;
  /** The points that the learner has found so far. */
  found?: Point[];
  /** Set while the position is being counted. */
  dead?: Point[];
  /** Shown on top of the task's own marks. */
  marks?: Mark[];
  says?: Words;
  /** A `slip` is a wrong try that changed nothing, so the task simply goes on. */
  verdict?: "solved" | "failed" | "slip";
}

export interface TaskWords {
  /** What there is to learn. */
  about: Words;
  /** What to do. */
  prompt: Words;
  /** What is said when it is done. */
  praise: Words;
}

export interface Task extends TaskWords {
  start: Moment;
  /** The stones that the task is about. */
  marked?: Point[];
  /** Whether a click picks a point, and places no stone. */
  picks?: boolean;
  button?: "pass" | "count";
  /** Whether Try again takes back only what lost the task. Its advice must then hold there, not at the start. */
  resumes?: boolean;
  /** What follows, in order: the learner's move, and then perhaps White's. */
  answer(now: Moment, input: Input): Moment[];
  /** A way forward, or `undefined` if the task can no longer be solved from here. */
  hint(now: Moment): Input | undefined;
}

export interface Lesson {
  title: Words;
  tasks: Task[];
}

/** Where Try again leads once the learner has acted at `now`, if it led to `checkpoint` before. */
export function nextCheckpoint(task: Task, now: Moment, checkpoint: Moment): Moment {
  return task.resumes && task.hint(now) ? now : checkpoint;
}

export function refused(reason: Refusal): Words {
  return (text) => text.remarks.refusals[reason];
}

export function gameAt(diagram: string, toPlay: Color = "black", komi?: number): Game {
  return Game.start({ setup: Position.fromDiagram(diagram), toPlay, komi });
}

export function chainAt({ position }: Game, point: Point): Point[] {
  return position.chain(point)?.stones ?? [];
}

export function libertiesAt({ position }: Game, point: Point): Point[] {
  return position.chain(point)?.liberties ?? [];
}
