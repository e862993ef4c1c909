// Which mistakes are worth a learner's time, and which moves will do in their place.
import { columnOf, PASS, rowOf } from "../board/index.js";
import type { Loss } from "../review/ranking.js";
import type { Suspect } from "../review/review.js";

/** Points are measured in sides of the board. A mistake loses this many, unless it decides the game. */
const LEAST_SIDES = 0.2;
const LEAST_POINTS = 2.5;
const DECISIVE: Loss = { cost: 0.25, points: 2 };
/** What the loss of a side's worth of points counts for, beside the chance of winning. */
const POINTS_WEIGHT = 0.4;

const COACHED = 3;
/** A mistake that can be explained is preferred to one that loses up to this many times as much. */
const REASON_BONUS = 1.6;
/** What a loss counts for when no move stands out in its place. With one plain answer, it counts in full. */
const MURKY_SHARE = 0.25;

/** In points on 19×19: for each factor of e by which a move is less likely, and at most. */
const DOUBT = { perSurprise: 1.1, most: 3.5 };
/** A real mistake is mostly less likely than the better move, by this factor at least. */
const USUAL_SURPRISE = 8;
/** Less than the 2 points that would do, since a short search errs by about a point. */
const TOLERATED: Loss = { cost: 0.1, points: 1.5 };

export function isWorthLearning({ cost, points }: Loss, side: number): boolean {
  const isDecisive = cost >= DECISIVE.cost && points >= DECISIVE.points;
  return isDecisive || points >= Math.max(LEAST_POINTS, LEAST_SIDES * side);
}

/** A group that dies in a decided game weighs as much as a slip in a close one. */
function severity({ cost, points }: Loss, side: number): number {
  return cost + POINTS_WEIGHT * Math.min(points / side, 2);
}

/** Where a dozen moves are about as good, a learner has nothing to find, and the search cannot tell which will do. */
export function instructiveness(suspect: Suspect, side: number): number {
  return severity(suspect, side) * Math.min(1, MURKY_SHARE + suspect.clarity);
}

/** The first `count`, leaving out each that misses the same point as an earlier one, or is punished on the same. */
export function distinct<Each extends Suspect>(suspects: Each[], count: number, side: number): Each[] {
  const reach = side > 13 ? 2 : side > 7 ? 1 : 0;
  const isNear = (a: number, b: number): boolean =>
    a === b ||
    (a !== PASS &&
      b !== PASS &&
      Math.abs(columnOf(a) - columnOf(b)) + Math.abs(rowOf(a) - rowOf(b)) <= reach);
  const kept: Each[] = [];
  for (const suspect of suspects) {
    const repeats = ({ better, answer }: Suspect): boolean =>
      isNear(better, suspect.better) || (answer !== PASS && answer === suspect.answer);
    if (kept.length < count && !kept.some(repeats)) kept.push(suspect);
  }
  return kept;
}

/** The worst mistake, the worst one with a reason, and then what else teaches most. Of two about one point, the explained. */
export function mostInstructive<Each extends Suspect & { reason: unknown }>(
  all: Each[],
  side: number,
): Each[] {
  const weight = (each: Each): number => instructiveness(each, side) * (each.reason ? REASON_BONUS : 1);
  const ranked = all.toSorted((a, b) => weight(b) - weight(a));
  const [worst] = all.toSorted((a, b) => severity(b, side) - severity(a, side));
  const explained = ranked.find(({ reason }) => reason);
  return distinct(
    [explained, worst, ...ranked].filter((each) => !!each),
    COACHED,
    side,
  );
}

/**
 * The points to take off a move's reading because it is less natural than the likeliest. A short search overlooks much
 * that the policy has learned.
 */
export function doubtOf(prior: number, mostPrior: number, side: number): number {
  return (Math.min(DOUBT.most, DOUBT.perSurprise * Math.log(Math.max(1, mostPrior / prior))) * side) / 19;
}

/** What is left of a loss once it is doubted for a played move that is natural, and for a better one that is not. */
export function trustedLoss(
  { cost, points }: Loss,
  priors: Record<"played" | "better" | "most", number>,
  side: number,
): Loss {
  const doubt =
    doubtOf(priors.better, priors.most, side) + doubtOf(priors.better, USUAL_SURPRISE * priors.played, side);
  const share = points > doubt ? 1 - doubt / points : 0;
  return { cost: share * cost, points: share * points };
}

/** Whether a move that loses this much beside the best one will do in place of the `mistake`. */
export function isAboutAsGood(loss: Loss, mistake: Loss): boolean {
  return (
    loss.points <= Math.min(TOLERATED.points, mistake.points / 2) &&
    loss.cost <= Math.max(TOLERATED.cost, mistake.cost / 2)
  );
}
