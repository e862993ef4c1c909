import { COLORS } from "../color.js";
import { groupAt, opponent, passAlive, type Color, type Point } from "../index.js";
import { emit, refuse, type Command, type Outcome } from "./commands.js";
import { canResume, isOnBoard, markable, union, without } from "./dead-stones.js";
import type { MatchEvent } from "./events.js";
import type { Marking, Match } from "./match.js";
import { count, counted } from "./result.js";
import { moveLimit } from "./terms.js";
import { timing } from "./time/kinds.js";
import { MINUTE, SECOND } from "./time/timing.js";

const PROPOSAL_TIME = 15 * SECOND;
const MARKING_TIME = 3 * MINUTE;
const LAST_MOMENTS = 20 * SECOND;
const EXTENSION = 30 * SECOND;
const MAX_EXTENSIONS = 5;
/** For each player, so that days of flipping in a correspondence game cannot fill the store. */
const MAX_FLIPS = 300;

export type MarkingCommand = Command & {
  type: "propose" | "stand-in" | "flip" | "mark" | "confirm" | "resume" | "count-strictly";
};

export function decideMarking(match: Match, command: MarkingCommand, at: number): Outcome {
  const { marking, game } = match;
  if (!marking) return refuse("not-marking");
  switch (command.type) {
    case "propose":
      return propose(match, marking, command.color, command.dead, at);
    case "stand-in":
      return standIn(match, marking, command.dead, at);
    case "resume":
      if (canResume(match)) return emit({ type: "resumed", at, color: command.color });
      return refuse(marking.fallback ? "no-resume" : "too-early");
    case "count-strictly":
      return emit(counted(match, count(match, "strict", []), at));
  }
  if (!marking.fallback) return refuse("too-early");
  switch (command.type) {
    case "flip":
      return flip(match, marking, command.color, command.point, at);
    case "confirm":
      return confirm(match, marking, command.color, command.dead, at);
    case "mark": {
      const wanted = markable(command.dead, game.position);
      const change = { dead: without(wanted, marking.dead), alive: without(marking.dead, wanted) };
      return emit({ type: "flipped", at, color: command.color, ...change });
    }
  }
}

/** A deadline as a field of an event. A local match waits for ever. */
function deadlineIn(match: Match, deadline: number): { deadline?: number } {
  return match.terms.kind === "local" ? {} : { deadline };
}

export function openMarking(match: Match, at: number): MatchEvent {
  return { type: "marking-opened", at, ...deadlineIn(match, at + PROPOSAL_TIME) };
}

function fixFallback(match: Match, one: Point[], other: Point[], at: number): MatchEvent {
  const period = timing(match.terms.time).markingTime ?? MARKING_TIME;
  const dead = without(one, without(one, other));
  return { type: "fallback-fixed", at, dead, ...deadlineIn(match, at + period) };
}

/**
 * Elsewhere a false proposal is answered by Resume. At the move limit there is none, so where the proposals differ,
 * the host's own stands in for both.
 */
function needsArbiter({ game, terms }: Match): boolean {
  return game.moveNumber >= moveLimit(terms);
}

function propose(match: Match, marking: Marking, color: Color, points: Point[], at: number): Outcome {
  if (marking.proposals[color]) return refuse("already-proposed");
  if (marking.fallback || at >= (marking.deadline ?? Infinity)) return refuse("too-late");
  const dead = markable(points, match.game.position);
  const proposed: MatchEvent = { type: "proposed", at, color, dead };
  const other = marking.proposals[opponent(color)];
  if (!other || (needsArbiter(match) && union(dead, []).join() !== union(other, []).join()))
    return emit(proposed);
  return emit(proposed, fixFallback(match, dead, other, at));
}

function standIn(match: Match, marking: Marking, points: Point[], at: number): Outcome {
  if (marking.fallback) return refuse("too-late");
  if (at < (marking.deadline ?? at)) return refuse("too-early");
  const dead = markable(points, match.game.position);
  const { black = dead, white = dead } = needsArbiter(match) ? {} : marking.proposals;
  const missing = COLORS.filter((color) => !marking.proposals[color]);
  const proposed = missing.map((color): MatchEvent => ({ type: "proposed", at, color, dead }));
  return emit(...proposed, fixFallback(match, black, white, at));
}

function flip(match: Match, marking: Marking, color: Color, point: Point, at: number): Outcome {
  const { position } = match.game;
  if (!isOnBoard(point, position)) return refuse("off-board");
  if (!position.at(point)) return refuse("no-stone");
  if (match.terms.kind !== "local" && marking.flips[color] >= MAX_FLIPS) return refuse("too-many-flips");
  const safe = passAlive(position);
  if (safe.includes(point)) return refuse("pass-alive");

  const group = without(groupAt(position, point), safe).sort();
  const living = without(group, marking.dead);
  const change = living.includes(point)
    ? { dead: living, alive: [] }
    : { dead: [], alive: without(group, living) };
  const isLate = (marking.deadline ?? Infinity) - at <= LAST_MOMENTS;
  const extension = isLate && marking.extensions < MAX_EXTENSIONS ? { deadline: at + EXTENSION } : {};
  return emit({ type: "flipped", at, color, ...change, ...extension });
}

function confirm(match: Match, marking: Marking, color: Color, seen: Point[], at: number): Outcome {
  if (union(seen, []).join() !== marking.dead.join()) return refuse("stale");
  if (marking.confirmed[color]) return emit();
  const confirmed: MatchEvent = { type: "confirmed", at, color };
  if (!marking.confirmed[opponent(color)]) return emit(confirmed);
  return emit(confirmed, counted(match, count(match, "agreed", marking.dead), at));
}
