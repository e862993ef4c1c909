// What a bot does in a set-up and in a match. Only moves and dead stones come from its program.
import {
  adjustTerms,
  changedTerms,
  DEFAULT_TERMS,
  type OnlineTerms,
  type SetUp,
} from "@hinoki-go/party/protocol";
import { opponent, type Color, type Point } from "@hinoki-go/rules";
import {
  canResume,
  countWithoutAgreement,
  isLive,
  timing,
  type Match,
  type PlayerAction,
  type TimeControl,
} from "@hinoki-go/rules/match";

/** Before the end of marking, as a late Resume would be refused. */
const LAST_CHANCE_MS = 30_000;
const LEAST_PATIENCE_MS = 5000;
const TIME_TO_RESIGN_MS = 500;

/** The terms on which a bot plays. */
export interface BotTerms {
  sizes: OnlineTerms["size"][];
  maxHandicap: number;
  /** For each move, in a game that fills the board. */
  minSeconds: number;
}

function secondsPerMove(time: TimeControl, size: number): number {
  const { clock, start } = timing(time);
  if (!clock) return start / 1000;
  const mainTime = clock.face ? clock.face(start) : { left: start, inOvertime: false };
  // What a move gives back to an empty clock is the increment, or the period.
  return ((mainTime.inOvertime ? 0 : mainTime.left) / (size ** 2 / 2) + clock.afterMove(0)) / 1000;
}

/** The terms nearest to these on which the bot plays: the same, if they suit it. */
export function suitableTerms(terms: OnlineTerms, { sizes, maxHandicap, minSeconds }: BotTerms): OnlineTerms {
  const [size] = sizes.toSorted((one, other) => Math.abs(one - terms.size) - Math.abs(other - terms.size));
  const time = [terms.time, DEFAULT_TERMS.time].find(
    (time) => isLive({ time }) && secondsPerMove(time, size) >= minSeconds,
  );
  const handicap = maxHandicap < 2 ? 0 : Math.min(terms.handicap, maxHandicap);
  const slowEnough = {
    type: "byo-yomi",
    minutes: 10,
    periods: 3,
    seconds: Math.max(30, minSeconds),
  } as const;
  return adjustTerms(terms, { size, handicap, kind: "friendly", time: time ?? slowEnough });
}

type SetUpAnswer =
  | { type: "accept-terms"; revision: number }
  | { type: "change-terms"; terms: OnlineTerms; from: OnlineTerms };

export function answerSetUp(
  { seats, terms, revision, status, problem }: SetUp,
  you: string,
  own: BotTerms,
): SetUpAnswer | undefined {
  const [seat, other] = seats[0].player.id === you ? seats : [seats[1], seats[0]];
  if (status !== "open" || seat.accepts) return undefined;
  const suitable = suitableTerms(terms, own);
  if (changedTerms(terms, suitable).length > 0) return { type: "change-terms", terms: suitable, from: terms };
  // Two bots would start before whoever brought them together could name the terms, and would retry a refusal for ever.
  const waits = (other.player.bot ?? problem) && !other.accepts;
  return waits ? undefined : { type: "accept-terms", revision };
}

/** An action, or a question for the program. */
type Step = PlayerAction | { type: "ask-move" } | { type: "ask-dead-stones" };

/** A friendly opponent grants an undo, and lets someone go who has to. */
export function answerOffer({ offers }: Match, color: Color): PlayerAction | undefined {
  const offer = (["undo", "abort"] as const).find((each) => offers[each] === opponent(color));
  return offer && { type: "accept", offer };
}

/**
 * In marking, the bot's opinion is its proposal. It counts any marking that does not take a win from it. Otherwise it
 * resumes, but only once the opponent has finished marking, or the time for it is nearly over.
 */
export function nextStep(match: Match, color: Color, now: number): Step | undefined {
  const { phase, game, marking } = match;
  if (phase === "playing") return game.toPlay === color ? { type: "ask-move" } : undefined;
  if (!marking) return undefined;
  const opinion = marking.proposals[color];
  if (!opinion) return { type: "ask-dead-stones" };
  if (!marking.fallback) return undefined;

  const wins = (dead: Point[]): boolean => game.score(dead).margin > 0 === (color === "black");
  const mayResume = canResume(match);
  const winsByWaiting = wins(countWithoutAgreement(match)!.dead);
  const isLastChance = mayResume && now >= (marking.deadline ?? Infinity) - LAST_CHANCE_MS;
  if (isLastChance && wins(opinion) && !winsByWaiting) return { type: "resume" };
  if (wins(marking.dead) || !wins(opinion) || !(mayResume || winsByWaiting))
    return marking.confirmed[color] ? undefined : { type: "confirm", dead: marking.dead };
  return mayResume && marking.confirmed[opponent(color)] ? { type: "resume" } : undefined;
}

/**
 * How long a program may take for a move before it counts as hung. Half of its time stays for a second try, unless it
 * has been told of a longer period. There is always time left to resign.
 */
export function patienceForMove(time: TimeControl, left: number, patience: number): number {
  const period = timing(time).clock?.face?.(left).period ?? 0;
  const limit = Math.max(left / 2, period + 1000, LEAST_PATIENCE_MS);
  return Math.max(0, Math.min(patience, limit, left - TIME_TO_RESIGN_MS));
}
