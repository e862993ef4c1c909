import { opponent } from "@hinoki-go/rules";
import { countWithoutAgreement, leavesAt, type Marking, type Offer } from "@hinoki-go/rules/match";
import { html, type TemplateResult } from "lit";
import { waitingMove } from "../sources/source.js";
import { button } from "./button.js";
import { formatTime } from "./clock.js";
import { tellMargin } from "./count.js";
import { nameOf, type GameScene } from "./scene.js";
import { passReason } from "./status.js";

/** Something beside the course of the game that needs attention, and perhaps an answer. */
export interface Alert {
  /** What is read out, and shown unless there is `content`. */
  says: string;
  content?: TemplateResult;
  buttons?: TemplateResult[];
  calm?: boolean;
  isCountdown?: boolean;
}

const OFFERS: readonly Offer[] = ["undo", "abort"];
const fallbackMargins = new WeakMap<Marking, number | undefined>();

export function alertsOf(scene: GameScene): Alert[] {
  const { room, match, engineFailed, input, text } = scene;
  const reason = match.marking && passReason(scene);
  const alerts = [
    reason && { says: reason, calm: true },
    lostConnection(scene),
    engineFailed && {
      says: text.engineFailed,
      buttons: [button(text.retry, () => input.send({ type: "retry" }))],
    },
    ...OFFERS.map((offer) => offerAlert(scene, offer)),
    room?.connected && absence(scene),
    markingCountdown(scene),
    rematchOffer(scene),
  ];
  return alerts.filter((alert): alert is Alert => !!alert);
}

export function alertView({ says, content, buttons, calm, isCountdown }: Alert): TemplateResult {
  return html`<div class="alert ${calm ? "calm" : ""} ${isCountdown ? "countdown" : ""}">
    <p>${content ?? says}</p>
    ${buttons && html`<div class="answers">${buttons}</div>`}
  </div>`;
}

function lostConnection({ room, match, text, ownText }: GameScene): Alert | undefined {
  const waits = !!room?.waiting?.length;
  if (!room || room.connected || (match.result && !waits)) return undefined;
  const move = waitingMove(room);
  const held = move === "pass" ? ownText?.passHeld : move ? ownText?.moveHeld(move) : ownText?.actionHeld;
  return { says: waits ? `${text.reconnecting} ${held}` : text.reconnecting };
}

function countdown({ now, text }: GameScene, deadline: number): TemplateResult {
  return html`<b role="timer">${formatTime(deadline - now, text)}</b>`;
}

function offerAlert(scene: GameScene, offer: Offer): Alert | undefined {
  const { match, seat, input, text } = scene;
  const from = match.offers[offer];
  if (!from) return undefined;
  const decline = (): void => input.send({ type: "decline", offer });
  if (from === seat)
    return { says: text.youOffered[offer], buttons: [button(text.withdraw, decline)], calm: true };
  const accept = button(text.accept, () => input.send({ type: "accept", offer }), { look: "primary" });
  return {
    says: text.offered[offer](nameOf(scene, from)),
    buttons: seat && [accept, button(text.decline, decline)],
  };
}

function absence(scene: GameScene): Alert | undefined {
  const { match, seat, text } = scene;
  const deadline = leavesAt(match);
  if (deadline === undefined || match.game.toPlay === seat) return undefined;
  const name = nameOf(scene, match.game.toPlay);
  const says = text.isAway(name);
  return { says, content: html`${says} ${text.leavesIn(name)} ${countdown(scene, deadline)}.` };
}

function markingCountdown(scene: GameScene): Alert | undefined {
  const { match, text } = scene;
  const { marking } = match;
  if (!marking?.fallback || marking.deadline === undefined) return undefined;
  if (!fallbackMargins.has(marking)) fallbackMargins.set(marking, countWithoutAgreement(match)?.margin);
  const outcome = tellMargin(scene, fallbackMargins.get(marking) ?? 0, text.wouldWin);
  const content = html`${text.noAgreement} ${text.within} ${countdown(scene, marking.deadline)}<br />${outcome}`;
  return { says: `${text.noAgreement}: ${outcome}`, content, calm: true, isCountdown: true };
}

function rematchOffer(scene: GameScene): Alert | undefined {
  const { room, seat, input, text, ownText } = scene;
  const from = !room?.rematch?.url && room?.rematch?.offeredBy;
  if (!from || !seat) return undefined;
  const answer = (want: boolean) => () => input.send({ type: "rematch", want });
  const other = nameOf(scene, opponent(seat));
  if (from === seat) {
    // The room turns a yes into an offer if the other has left.
    const hasLeft = room?.rematch?.offeredBefore === opponent(seat);
    const says = (hasLeft && ownText?.rematchWaits(other)) || text.youOfferedRematch;
    return { says, buttons: [button(text.withdraw, answer(false))], calm: !hasLeft };
  }
  return {
    says: text.rematchOffered(other),
    buttons: [button(text.accept, answer(true), { look: "primary" }), button(text.decline, answer(false))],
  };
}
