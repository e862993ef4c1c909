import type { Color } from "@hinoki-go/rules";
import { part } from "../part.js";

const works = (isLoose: boolean): string => (isLoose ? "seems to work" : "works");

export const authorText = part("author", {
  title: "Make a puzzle",
  help: "Set up the stones, play a line, and mark its last move. Until one is marked right, the main line is.",
  markTitle: "Mark this line",
  mark: { right: "Right", wrong: "Wrong" },
  lines: "Lines",
  moreLines: (count: number): string => `The tree has ${count} more.`,
  standings: { right: "right", presumed: "taken as right", wrong: "wrong", open: "not marked" },
  pass: "pass",
  check: "Check",
  checking: "The solver is reading.",
  stop: "Stop",
  try: "Try it",
  back: "Back to the editor",
  group: (color: Color, point: string): string => `The ${color} group at ${point}`,
  fates: { lives: "lives or has a seki", dies: "dies", ko: "depends on a ko" },
  solved: (group: string, fate: string, moves: string): string =>
    `${group} ${fate} after the right first move: ${moves}.`,
  settled: (group: string, fate: string): string => `${group} ${fate} even without a move.`,
  hopeless: (group: string, fate: string): string => `${group} ${fate}, whatever is played.`,
  unknown: {
    time: (group: string): string => `${group} could not be read out in time.`,
    "too-large": (group: string): string => `${group} has too much room to be read out.`,
  },
  agreed: "No first move is missing, and no right line fails.",
  incomplete: "There was no time for every first move, so more may work.",
  unchecked: (count: number): string =>
    `${count === 1 ? "One move" : `${count} moves`} on right lines could not be checked.`,
  loose: "The wall has gaps, so this holds only if the fight stays near the group.",
  changed: "You have made changes since.",
  otherGroup: "To ask about another group, put a triangle on it at the start.",
  findingsTitle: "What the solver found",
  findings: {
    missing: (isLoose: boolean): string => `${works(isLoose)}, and is missing. Add it.`,
    unmarked: (isLoose: boolean): string => `${works(isLoose)}, but is not marked right.`,
    works: (isLoose: boolean): string => `${works(isLoose)}, but is marked wrong.`,
    fails: (isLoose: boolean): string => `counts as right, but ${isLoose ? "seems to fail" : "fails"}.`,
  },
  because: (fate: string, reply: string | undefined): string =>
    reply ? `After ${reply} the group ${fate}.` : `The group ${fate}.`,
  faults: {
    "no-line":
      "Go to a move of a line first. Lines begin at the position that was set up, and the colors take turns.",
    "after-wrong": "An earlier move of this line is marked wrong. Take that mark away first.",
    "in-words": "The words of the comment say so. Change them to take the mark away.",
    "too-large": "A problem has at most 20,000 moves, and a line at most 400.",
    "bad-point": "The record names a point that is not on the board.",
    "no-group": "The solver needs a position with stones of both colors. Set them up before the first move.",
    "no-trial": "The puzzle could not be loaded. Check your connection and try again.",
    size: "The solver reads boards of 2 to 19 lines each way.",
    "no-solver": "The solver could not be loaded, or has stopped. Check your connection and try again.",
  },
});

export type AuthorText = typeof authorText.english;
