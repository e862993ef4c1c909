import { Game, opponent, type Color, type Point } from "../index.js";
import { creditOutage, elapsed, timeLeft } from "./clock.js";
import { union, without } from "./dead-stones.js";
import { MATCH_VERSION, type EventOf, type MatchEvent } from "./events.js";
import type { Clock, Marking, Match } from "./match.js";
import { timing } from "./time/kinds.js";

const UNCONFIRMED = { black: false, white: false };

/** The match that these events lead to. Throws if they are damaged, or come from a newer release. */
export function foldMatch(events: readonly MatchEvent[]): Match {
  const [first, ...rest] = events;
  if (first?.type !== "started") throw new Error('The events of a match must begin with "started".');
  return rest.reduce(evolve, begin(first));
}

/** The match after one more event. */
export function evolve(match: Match, event: MatchEvent): Match {
  if (match.phase === "finished") throw new Error(`The event "${event.type}" follows the end of the match.`);
  return { ...apply(match, event), length: match.length + 1 };
}

function begin({ version, terms, at }: EventOf<"started">): Match {
  if (version > MATCH_VERSION) {
    throw new Error(
      `This match has format version ${version}, and this release reads up to ${MATCH_VERSION}.`,
    );
  }
  const { start, startAtOneDevice = start } = timing(terms.time);
  const time = terms.kind === "local" ? startAtOneDevice : start;
  return {
    terms,
    game: Game.start({ size: terms.size, komi: terms.komi, handicap: terms.handicap }),
    phase: "playing",
    length: 1,
    startedAt: at,
    clock: { left: { black: time, white: time }, since: at, played: 0, creditedUntil: at },
    away: {},
    offers: {},
    declined: [],
    usedUndo: false,
    claims: { black: [], white: [] },
  };
}

function apply(match: Match, event: MatchEvent): Match {
  switch (event.type) {
    case "played":
      return played(match, event);
    case "undone":
      return undone(match, event);
    case "offered":
      return { ...match, offers: { ...match.offers, [event.offer]: event.color } };
    case "declined": {
      const { [event.offer]: from = event.color, ...offers } = match.offers;
      return { ...match, offers, declined: [...match.declined, { offer: event.offer, from }] };
    }
    case "connected": {
      const away = { ...match.away };
      delete away[event.color];
      return { ...match, away };
    }
    case "disconnected":
      return { ...match, away: { ...match.away, [event.color]: event.at } };
    case "outage":
      return creditOutage(match, event);
    case "marking-opened": {
      const flips = { black: 0, white: 0 };
      const marking = { proposals: {}, dead: [], confirmed: UNCONFIRMED, extensions: 0, flips };
      return { ...match, phase: "marking", marking: { ...marking, deadline: event.deadline } };
    }
    case "ended":
      return ended(match, event);
    default:
      if (!match.marking)
        throw new Error(`The event "${event.type}" does not belong in a match being played.`);
      return applyToMarking(match, match.marking, event);
  }
}

function nextTurn(match: Match, at: number, left: Clock["left"] = match.clock.left): Clock {
  return { ...match.clock, left, since: at, played: match.clock.played + elapsed(match, at) };
}

function played(match: Match, { color, point, left, at }: EventOf<"played">): Match {
  const game = match.game.play(point, color);
  return {
    ...match,
    game,
    clock: nextTurn(match, at, { ...match.clock.left, [color]: left ?? match.clock.left[color] }),
    leftAfterMoves: left === undefined ? undefined : [...(match.leftAfterMoves ?? []), left],
    firstMoveAt: match.firstMoveAt ?? at,
    lastMoveAt: at,
    offers: {},
    declined: [],
    claims: { ...match.claims, [color]: without(match.claims[color], game.captured) },
  };
}

function undone(match: Match, { moves, left, at }: EventOf<"undone">): Match {
  let { game, resumedAt, claims } = match;
  for (let step = 0; step < moves; step++) game = game.previous ?? game;
  if (resumedAt !== undefined && game.moveNumber < resumedAt) {
    // At one device the Resume is taken back with the passes before it. Online it stays spent.
    resumedAt = match.terms.kind === "local" ? undefined : game.moveNumber;
  }
  if (resumedAt === undefined) claims = { black: [], white: [] };
  const reset = { phase: "playing" as const, marking: undefined, offers: {}, declined: [] };
  const clocks = {
    clock: nextTurn(match, at, left),
    leftAfterMoves: match.leftAfterMoves?.slice(0, game.moveNumber),
  };
  return { ...match, ...reset, ...clocks, game, resumedAt, claims, usedUndo: true };
}

function ended(match: Match, { result, at }: EventOf<"ended">): Match {
  const left = { black: timeLeft(match, "black", at), white: timeLeft(match, "white", at) };
  const clock = nextTurn(match, at, left);
  return { ...match, phase: "finished", result, endedAt: at, clock, marking: undefined, offers: {} };
}

/** A player's claims after calling some stones dead and others alive. */
function claiming({ claims, game }: Match, color: Color, dead: Point[], alive: Point[] = []): Point[] {
  const theirs = dead.filter((point) => game.position.at(point) === opponent(color));
  return union(without(claims[color], alive), theirs);
}

function applyToMarking(match: Match, marking: Marking, event: MatchEvent): Match {
  switch (event.type) {
    case "proposed":
      return {
        ...match,
        claims: { ...match.claims, [event.color]: claiming(match, event.color, event.dead) },
        marking: { ...marking, proposals: { ...marking.proposals, [event.color]: event.dead } },
      };
    case "fallback-fixed": {
      const { dead, deadline, at } = event;
      return {
        ...match,
        clock: nextTurn(match, at),
        marking: { ...marking, fallback: dead, dead, deadline },
      };
    }
    case "flipped": {
      const { color, dead, alive, deadline } = event;
      return {
        ...match,
        claims: { ...match.claims, [color]: claiming(match, color, dead, alive) },
        marking: {
          ...marking,
          dead: union(without(marking.dead, alive), dead),
          confirmed: UNCONFIRMED,
          flips: { ...marking.flips, [color]: marking.flips[color] + 1 },
          deadline: deadline ?? marking.deadline,
          extensions: marking.extensions + (deadline === undefined ? 0 : 1),
        },
      };
    }
    case "confirmed":
      return { ...match, marking: { ...marking, confirmed: { ...marking.confirmed, [event.color]: true } } };
    case "resumed":
      return {
        ...match,
        phase: "playing",
        marking: undefined,
        resumedAt: match.game.moveNumber,
        clock: nextTurn(match, event.at),
        claims: {
          black: claiming(match, "black", marking.dead),
          white: claiming(match, "white", marking.dead),
        },
      };
    default:
      throw new Error(`The event "${event.type}" does not belong in marking.`);
  }
}
