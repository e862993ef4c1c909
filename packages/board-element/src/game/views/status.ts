import { opponent } from "@hinoki-go/rules";
import { canResume, moveLimit, type Result } from "@hinoki-go/rules/match";
import { objectionTo } from "../sources/objection.js";
import { offerOutcome } from "./offer-outcome.js";
import { COLORS, nameOf, type GameScene } from "./scene.js";

const MOVE_LIMIT_WARNING = 20;

/** Where the match stands, in words. The same words are shown and read out. */
export interface StatusText {
  headline: string;
  notes: string[];
}

type StatusNote = string | false | undefined;

export function describeStatus(scene: GameScene): StatusText {
  const { result, marking } = scene.match;
  const [headline, ...notes] = result ? ofResult(scene, result) : marking ? ofMarking(scene) : ofPlay(scene);
  notes.push(result ? declinedRematch(scene) : failedOffer(scene));
  return { headline, notes: notes.filter((note): note is string => !!note) };
}

function failedOffer(scene: GameScene): StatusNote {
  const outcome = scene.room && offerOutcome(scene.events);
  if (!outcome || outcome.by === scene.seat) return undefined;
  return scene.text.failedOffer[outcome.how][outcome.offer](nameOf(scene, outcome.by));
}

function declinedRematch(scene: GameScene): StatusNote {
  const { room, seat } = scene;
  const by = seat && room?.rematch?.declinedBy;
  return (
    by &&
    (by === seat ? scene.ownText?.youDeclinedRematch : scene.ownText?.rematchDeclined(nameOf(scene, by)))
  );
}

function ofPlay(scene: GameScene): [string, ...StatusNote[]] {
  const { match, events, seat, seats, computer, engineFailed, engineLimit, text } = scene;
  const { toPlay, lastMove, moveNumber } = match.game;
  const last = events.at(-1);
  const isMine = seats.includes(toPlay);
  const passer = lastMove?.point === "pass" && moveNumber !== match.resumedAt && lastMove.color;
  const movesLeft = moveLimit(match.terms) - moveNumber;
  const isThinking = toPlay === computer?.color && !engineFailed;
  const waiting = isThinking ? text.thinking : text.toPlay(nameOf(scene, toPlay));
  return [
    toPlay === seat ? text.yourTurn : waiting,
    engineLimit && (engineLimit === "weakened" || isThinking) && scene.ownText?.engineLimits[engineLimit],
    last?.type === "undone" && text.undone(last.moves),
    isMine && !scene.room && moveNumber < (computer ? 2 : 1) && scene.ownText?.firstMove,
    passer && (passReason(scene) || (passer === seat ? text.youPassed : text.passed(nameOf(scene, passer)))),
    passer && isMine && scene.ownText?.passToEnd,
    match.resumedAt !== undefined && (seats.length > 0 ? scene.ownText?.strictWarning : text.strictWatched),
    movesLeft <= MOVE_LIMIT_WARNING && text.movesLeft(movesLeft),
  ];
}

/** Why the computer passed, if that was the last move. */
export function passReason({ computer, match: { game }, ownText }: GameScene): StatusNote {
  const remark = computer?.remark;
  return (
    remark?.move === game.moveNumber &&
    game.lastMove?.point === "pass" &&
    game.lastMove.color === computer?.color &&
    ownText?.passReason(Math.round(remark.lead))
  );
}

function ofMarking(scene: GameScene): [string, ...StatusNote[]] {
  const { match, seat, seats, text } = scene;
  const { marking } = match;
  const objection = objectionTo(scene);
  if (objection) {
    const [alive, dead] = [objection.alive[0], objection.dead[0]];
    const choice = canResume(match) ? scene.ownText?.objectionChoice : scene.ownText?.objectionLastChoice;
    return [
      text.objects,
      alive && scene.ownText?.objectsAlive(alive),
      dead && scene.ownText?.objectsDead(dead),
      choice,
    ];
  }
  if (!marking?.fallback) return [text.proposing];
  const confirmed = COLORS.find((color) => marking.confirmed[color]);
  const strict = match.resumedAt !== undefined && text.strictNow;
  if (seat && confirmed === seat) return [text.waiting(nameOf(scene, opponent(seat))), strict];
  return [
    seats.length > 0 ? text.marking : text.markingWatched,

    confirmed ? text.confirmed(nameOf(scene, confirmed)) : seats.length > 0 && scene.ownText?.markingHelp,
    strict,
  ];
}

function ofResult(scene: GameScene, { winner, reason, count, rated }: Result): [string, ...StatusNote[]] {
  const { match, seat, computer, text } = scene;
  if (reason === "abort") return [text.aborted, text.noResult, !!match.terms.stake && text.stakesBack];
  if (!winner) return [text.draw];
  const loser = opponent(winner);
  const remark = reason === "resignation" && loser === computer?.color && computer.remark;
  return [
    winner === seat ? text.youWin : text.wins(nameOf(scene, winner)),
    count && text.byPoints(Math.abs(count.margin)),
    count && text.basis[count.basis],
    reason !== "count" && text.lost[reason](loser === seat ? undefined : nameOf(scene, loser)),
    remark && scene.ownText?.resignReason(Math.round(-remark.lead), Math.round(remark.chance * 100)),
    match.terms.kind === "rated" && !rated && text.tooShort,
  ];
}
