import { frame, likelyTargets, ProblemError, type Framing, type Work } from "@hinoki-go/engine/solver";
import type { Game, Point, Position } from "@hinoki-go/rules";
import { groupWithin } from "../group.js";
import { SolverJudge, within } from "../solver-judge.js";
import type { AuthorLine } from "./lines.js";

/** In steps of the solver, each about a millisecond. */
const STEPS_TO_AGREE = 600;
/** Fewer stones than this are no group whose life could be the question. */
const LEAST_STONES = 3;
const MOST_TARGETS = 3;
/** What a move is worth to the player. */
const [LOST, KO, WON] = [0, 1, 2] as const;

/** The solver's view of an author's problem. */
export interface SecondOpinion {
  readonly judge: SolverJudge;
  /** Whether even the first moves that have no verdict come out as they were presumed to. */
  readonly agreesFully: boolean;
  /** The first moves without a verdict that it proves to fail. */
  readonly lost: AuthorLine[];
  /** The player could even pass, so the question may be another, and it speaks only of the author's first moves. */
  readonly isSettled: boolean;
}

function framingOf(position: Position, target: Point): Framing {
  try {
    const { enclosed, problems } = frame(position, target);
    // The tightest regions leave out too much, and the widest take too long.
    return { enclosed, problems: problems.length > 2 ? problems.slice(2) : problems.slice(-1) };
  } catch (error) {
    if (error instanceof ProblemError) return { enclosed: false, problems: [] };
    throw error;
  }
}

/** Nothing if the solver contradicts the author. Only a closed wall lets it correct what was merely presumed. */
function* compare(judge: SolverJudge, root: AuthorLine, isMarked: boolean): Work<SecondOpinion | false> {
  function* worthOf(game: Game): Work<number> {
    const fate = yield* judge.solver.fate(game);
    return fate === judge.aim ? WON : fate === "ko" ? KO : LOST;
  }
  const idle = yield* worthOf(judge.start.play("pass"));
  const isSettled = idle === WON;
  if (isSettled && (judge.isLoose || !isMarked || root.stated || !root.next.length)) return false;
  let agreesFully = !isSettled;
  const lost = [];
  const answers = root.next.length ? [] : [yield* worthOf(judge.start)];
  for (const line of root.next) {
    const worth = yield* worthOf(line.cursor.game);
    if (line.isRight ? worth === LOST : worth === WON) {
      if (line.stated || judge.isLoose) return false;
      agreesFully = false;
    }
    if (worth === LOST && !line.stated) lost.push(line);
    else if (line.isRight || (!line.stated && !root.stated)) answers.push(worth);
  }
  // A ko is enough where the author's answer is one, or there is no more to get; but not if a pass gets it too.
  const best = Math.max(LOST, ...answers);
  if (best === LOST || (best === idle && !isSettled && !(agreesFully && root.next.length))) return false;
  judge.acceptsKo = best === KO && idle === LOST;
  return { judge, agreesFully, lost, isSettled };
}

/** Looks for a group and a region for which the solver and the author agree, at least in all that is stated. */
export function* secondOpinion(root: AuthorLine, view: readonly Point[]): Work<SecondOpinion | undefined> {
  const { game } = root.cursor;
  const { position } = game;
  const shapes = root.marks.filter(({ type }) => type !== "label").map(({ point }) => point);
  let partial: SecondOpinion | undefined;
  for (const target of likelyTargets(position, shapes).slice(0, MOST_TARGETS)) {
    const { stones: marked, color } = position.chain(target)!;
    if (position.stones(color).length < LEAST_STONES) break;
    yield;
    const goal = color === game.toPlay ? "live" : "kill";
    const { enclosed, problems } = framingOf(position, target);
    for (const { region } of problems) {
      const group = groupWithin(position, marked, region);
      const judge = new SolverJudge(
        { game, goal, marked, group, region, view },
        enclosed ? "enclosed" : "loose",
      );
      const opinion = yield* within(STEPS_TO_AGREE, compare(judge, root, shapes.includes(target)));
      if (opinion === undefined) return partial;
      if (opinion && opinion.agreesFully) return opinion;
      partial ??= opinion || undefined;
    }
  }
  return partial;
}
