// Which of the engine's moves are worth showing, and what can be said of each.
import type { Analysis, AnalyzedMove } from "@hinoki-go/engine";
import { opponent, type Color, type Move, type Point } from "@hinoki-go/rules";

/** Figures from fewer visits are rough. */
const ENOUGH_VISITS = 10;
/** Such a move is left out once it has less than this share of the best one's visits. */
const LEAST_SHARE = 0.02;
/** So many fit in a row on a phone. */
const MOST_SHOWN = 6;
const LONGEST_LINE = 10;

/**
 * From blue to dark red, each `below` a loss in points. No two differ in red and green alone, and the figure on a
 * candidate says the same as its color.
 */
export const GRADES = {
  best: { fill: "#0a62c9", ink: "#ffffff", below: 0 },
  good: { fill: "#9fd6fb", ink: "#10202e", below: 1 },
  slack: { fill: "#fdf37c", ink: "#2b2400", below: 3 },
  poor: { fill: "#e8720c", ink: "#1c0d00", below: 6 },
  bad: { fill: "#6e0f2a", ink: "#ffffff", below: Infinity },
  unsure: { fill: "#a9adb3", ink: "#16181b", below: 0 },
};

export type Grade = keyof typeof GRADES;

export interface ShownCandidate extends Pick<AnalyzedMove, "point" | "winRate" | "score"> {
  grade: Grade;
  /** Points lost against the best, to a tenth. While it is `unsure`, only the played move has one, in whole points. */
  loss: number | undefined;
  isPlayed: boolean;
  /** Begins with the move itself. */
  line: Move[];
}

export interface CandidateChoice {
  color: Color;
  /** The record's next move. */
  played?: Point | "pass" | undefined;
  /** Moves that are shown however bad they are. */
  wanted?: readonly (Point | "pass")[];
  /** Just these, in this order: nothing may move away under a pointer. */
  held?: readonly (Point | "pass")[] | undefined;
}

export const visitsOf = ({ candidates }: Analysis): number =>
  candidates.reduce((sum, { visits }) => sum + visits, 0);

/** Whether the figures for the position as a whole can be trusted. */
export const isWellRead = ({ candidates }: Analysis): boolean => candidates[0].visits >= ENOUGH_VISITS;

function lineOf({ continuation }: AnalyzedMove, color: Color): Move[] {
  const firstPass = continuation.indexOf("pass", 1);
  return continuation
    .slice(0, firstPass < 0 ? LONGEST_LINE : Math.min(firstPass, LONGEST_LINE))
    .map((point, index) => ({ color: index % 2 ? opponent(color) : color, point }));
}

function gradeOf(loss: number): Grade {
  return (Object.keys(GRADES) as Grade[]).find((grade) => loss < GRADES[grade].below)!;
}

/** The best first, then by what they lose, and last those that have been read too little. */
export function shownCandidates({ candidates }: Analysis, choice: CandidateChoice): ShownCandidate[] {
  const { color, played, wanted = [], held } = choice;
  const [best] = candidates;
  const judge = (move: AnalyzedMove): ShownCandidate => {
    const { point, winRate, score, visits } = move;
    // A move that was read less may seem to gain, which is no reason to believe it.
    const lost = Math.max(0, (color === "black" ? 1 : -1) * (best.score - score));
    const known = { point, winRate, score, isPlayed: point === played, line: lineOf(move, color) };
    if (Math.min(visits, best.visits) < ENOUGH_VISITS)
      return { ...known, grade: "unsure", loss: known.isPlayed ? Math.round(lost) : undefined };
    const loss = Math.round(lost * 10) / 10;
    return { ...known, grade: move === best ? "best" : gradeOf(loss), loss };
  };
  if (held) return held.flatMap((point) => candidates.filter((move) => move.point === point)).map(judge);

  const isOwed = (move: AnalyzedMove): boolean =>
    move === best || move.point === played || wanted.includes(move.point);
  const owed = candidates.filter(isOwed);
  const others = candidates.filter(
    (move) => !isOwed(move) && move.visits >= Math.min(ENOUGH_VISITS, LEAST_SHARE * best.visits),
  );
  const order = ({ grade, loss }: ShownCandidate): number => (grade === "unsure" ? 1e6 : loss!);
  return [...owed, ...others.slice(0, MOST_SHOWN - owed.length)]
    .map(judge)
    .sort((a, b) => order(a) - order(b));
}
