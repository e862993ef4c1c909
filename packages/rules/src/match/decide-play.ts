import { opponent, type Color } from "../index.js";
import { leftOnArrival, timeLeft } from "./clock.js";
import { emit, refuse, type Outcome, type PlayerAction } from "./commands.js";
import { isOnBoard } from "./dead-stones.js";
import { openMarking } from "./decide-marking.js";
import type { MatchEvent } from "./events.js";
import { EVENT_LIMIT, type Match, type Offer } from "./match.js";
import { won } from "./result.js";
import { moveLimit } from "./terms.js";
import { timing } from "./time/kinds.js";

type Play = Extract<PlayerAction, { type: "play" }>;

export function play(match: Match, color: Color, { point, after, thought }: Play, at: number): Outcome {
  const { game, terms } = match;
  if (match.phase !== "playing") return refuse("not-playing");
  if (color !== game.toPlay) return refuse("not-your-turn");
  if (after !== undefined && after !== game.moveNumber) return refuse("stale");
  if (point !== "pass") {
    const refusal = isOnBoard(point, game.position) ? game.refusal(point) : "off-board";
    if (refusal) return refuse(refusal);
  }

  let played: MatchEvent = { type: "played", at, color, point };
  const { clock } = timing(terms.time);
  if (clock) {
    const left = leftOnArrival(match, at, thought);
    if (left < 0) return emit(won(match, opponent(color), "time", at));
    played = { ...played, left: Math.round(clock.afterMove(left)) };
  }
  const followsPass = game.lastMove?.point === "pass" && game.moveNumber > (match.resumedAt ?? 0);
  const endsPlay = (point === "pass" && followsPass) || game.moveNumber + 1 >= moveLimit(terms);
  return endsPlay ? emit(played, openMarking(match, at)) : emit(played);
}

/** How many moves go when a player's last one is taken back; 0 if there is none. */
function movesToUndo({ game }: Match, color: Color): number {
  if (game.lastMove?.color === color) return 1;
  return game.previous?.lastMove?.color === color ? 2 : 0;
}

export function undo(match: Match, color: Color, at: number): Outcome {
  const moves = movesToUndo(match, color);
  if (moves === 0) return refuse("nothing-to-undo");
  const { clock } = timing(match.terms.time);
  if (!clock) return emit({ type: "undone", at, color, moves });
  const undone = match.game.moves.slice(-moves);
  const after = (side: Color): number =>
    clock.afterUndo(timeLeft(match, side, at), undone.filter((move) => move.color === side).length);
  return emit({ type: "undone", at, color, moves, left: { black: after("black"), white: after("white") } });
}

export function makeOffer(match: Match, color: Color, offer: Offer, at: number): Outcome {
  if (match.length >= EVENT_LIMIT) return refuse("too-many-offers");
  if (offer === "undo") {
    if (match.terms.kind === "rated") return refuse("no-undo-when-rated");
    if (match.phase !== "playing") return refuse("not-playing");
    if (movesToUndo(match, color) === 0) return refuse("nothing-to-undo");
  }
  // Two offers to abort that cross on the wire are an agreement.
  if (offer === "abort" && match.offers.abort === opponent(color))
    return acceptOffer(match, color, offer, at);
  const wasDeclined = match.declined.some((each) => each.offer === offer && each.from === color);
  if (match.offers[offer] || wasDeclined) return refuse("already-offered");
  return emit({ type: "offered", at, color, offer });
}

export function acceptOffer(match: Match, color: Color, offer: Offer, at: number): Outcome {
  if (match.offers[offer] !== opponent(color)) return refuse("no-offer");
  if (offer === "undo") return undo(match, opponent(color), at);
  return emit({ type: "ended", at, result: { reason: "abort", rated: false } });
}

/** Turns an offer down or, from the one who made it, withdraws it. */
export function declineOffer(match: Match, color: Color, offer: Offer, at: number): Outcome {
  return match.offers[offer] ? emit({ type: "declined", at, color, offer }) : refuse("no-offer");
}
