import type { Game, Point } from "@hinoki-go/rules";
import { breaches } from "../framing/breaches.js";
import { ProblemError, type Problem, type Work } from "../problem.js";
import { byKo, outright, Prover } from "../search/prover.js";
import { assumptionsOf, listMoves, resultIn, type TimeSpent, type RegionResult } from "./one-region.js";
import { nextAnswer, OpenClaim } from "./open-claims.js";

/*
 * A loose wall leaves no one region that is both fair and small enough. So several are read side by side: ever
 * wider ones that are closed all round, and one for each breach in the wall. More room only helps the defender,
 * and a life is far quicker to prove than to disprove. So the defender looks for any region in which it lives,
 * and the attacker's moves from the narrowest are struck out as other regions refute them.
 */

// Shares of the time. The defender looks for life, then for a ko.
// The attacker chooses a region, lists its moves, then tests them.
const KO_FROM = 0.88;
const CHOOSE_UNTIL = 0.15;
const TESTS_FROM = 0.75;
const ENOUGH = 0.95;
const OPTIMISM = 0.7;
/** In pauses: what the likeliest regions are given before the others have a turn. */
const HEAD_START = 100;
/** In pauses: how long a breach is searched for an escape from the attacker's last move. */
const LAST_LOOK = 200;
/** A closed region is worth its time if it has this many more points than the last. */
const WIDER = 3;

/** The prover of the first of these questions that is found to hold. */
function* anyOf(
  questions: readonly OpenClaim[],
  clock: TimeSpent,
  deadline: number,
): Work<Prover | undefined> {
  for (const open = new Set(questions); ;) {
    const answered = yield* nextAnswer(open, () => clock() < deadline, OPTIMISM);
    if (!answered || answered.holds) return answered?.prover;
  }
}

function* save(
  closed: Prover[],
  breached: Prover[],
  game: Game,
  clock: TimeSpent,
): Work<RegionResult | undefined> {
  const lives = [...closed, ...breached].map((prover) => new OpenClaim(prover, game, outright(true)));
  for (const question of lives.slice(closed.length)) question.spent = HEAD_START;
  const alive = yield* anyOf(lives, clock, KO_FROM);
  if (alive) return yield* listMoves(alive, game, "lives", clock, ENOUGH);

  const kos = lives.filter(({ fails }) => fails).map(({ prover }) => new OpenClaim(prover, game, byKo(true)));
  const inKo = yield* anyOf(kos, clock, ENOUGH);
  const isAllRead = kos.length === lives.length;
  if (inKo) {
    const reading = yield* listMoves(inKo, game, "ko", clock, ENOUGH);
    return { ...reading, complete: reading.complete && isAllRead };
  }
  // A group that fails for want of room is not dead while there is more to try.
  const isDead = isAllRead && kos.every(({ fails }) => fails);
  return isDead ? yield* listMoves(closed.at(-1)!, game, "dies", clock, 1) : undefined;
}

/** Tests the attacker's moves in other regions. Gives those that stand, the ones proven in the most regions first. */
function* sift(
  reading: RegionResult,
  wider: Prover[],
  breached: Prover[],
  game: Game,
  clock: TimeSpent,
): Work<RegionResult> {
  const survival = reading.result === "ko" ? outright(true) : byKo(true);
  const tests = [...wider, ...breached].flatMap((prover) =>
    reading.moves.map((move) => new OpenClaim(prover, game.play(move), survival)),
  );
  const standing = new Set(reading.moves);
  for (const { move, holds } of tests) if (holds) standing.delete(move);
  // No test can name a better move than the last, so it only has to stand in the next region, and let nothing run out.
  const testsLast = ({ prover, spent }: OpenClaim): boolean =>
    prover === wider[0] || (spent < LAST_LOOK && breached.includes(prover));
  const wanted = (test: OpenClaim): boolean =>
    standing.has(test.move) && (standing.size > 1 || testsLast(test)) && clock() < ENOUGH;
  const open = new Set(tests);
  for (let test; (test = yield* nextAnswer(open, wanted, OPTIMISM));)
    if (test.holds) standing.delete(test.move);

  const passed = tests.filter(({ move, fails }) => standing.has(move) && fails);
  const proofsOf = (move: Point): number => passed.filter((test) => test.move === move).length;
  const widest = wider.findLast(
    (prover) => passed.filter((test) => test.prover === prover).length === standing.size,
  );
  const moves = [...standing].sort((a, b) => proofsOf(b) - proofsOf(a));
  return { ...reading, ...(widest && assumptionsOf(widest)), moves };
}

/** Reads the first region, and goes on to the next only if that refutes every move. */
function* killFrom(
  closed: Prover[],
  breached: Prover[],
  game: Game,
  clock: TimeSpent,
  deadline: number = 1,
): Work<RegionResult | undefined> {
  const [narrowest, ...wider] = closed as [Prover, ...Prover[]];
  const result = yield* resultIn(narrowest, game, clock, deadline);
  const reading = result && (yield* listMoves(narrowest, game, result, clock, TESTS_FROM));
  if (!reading?.moves.length) return reading;
  const sifted = yield* sift(reading, wider, breached, game, clock);
  if (sifted.moves.length) return sifted;
  if (wider.length) return yield* killFrom(wider, breached, game, clock);
  throw new ProblemError(
    "too-large",
    "The group gets out after every move that would kill it in its region.",
  );
}

/** Begins in a region where the attacker has to move: where the group is dead as it stands, every move kills. */
function* kill(
  closed: Prover[],
  breached: Prover[],
  game: Game,
  clock: TimeSpent,
): Work<RegionResult | undefined> {
  const passes = closed.map((prover) => new OpenClaim(prover, game.play("pass"), byKo(true)));
  for (const question of passes.slice(1)) question.spent = HEAD_START;
  const fair = closed.indexOf((yield* anyOf(passes, clock, CHOOSE_UNTIL)) ?? closed[0]!);
  const reading =
    fair > 0 ? yield* killFrom(closed.slice(fair), breached, game, clock, TESTS_FROM) : undefined;
  return reading ?? (yield* killFrom(closed, breached, game, clock));
}

/** Reads the fight over a loosely walled group, given its ever wider closed regions. */
export function readLoose(
  problems: readonly Problem[],
  game: Game,
  clock: TimeSpent,
): Work<RegionResult | undefined> {
  const closed: Problem[] = [];
  for (const problem of problems) {
    const last = closed.at(-1);
    if (!last || problem.region.length >= last.region.length + WIDER) closed.push(problem);
  }
  const breached = breaches(closed[0]!);
  const proverOf = (problem: Problem): Prover =>
    new Prover(problem, "endless", closed.length + breached.length);
  const fight = game.position.at(closed[0]!.target) === game.toPlay ? save : kill;
  return fight(closed.map(proverOf), breached.map(proverOf), game, clock);
}
