// Where a set-up stands for one of its players. The element only puts this into words.
import { adjustTerms, changedTerms, type OnlineTerms, type SetUp } from "@hinoki-go/party/protocol";
import { isLive } from "@hinoki-go/rules/match";

export type Standpoint =
  | { says: "starting" | "answersLater" | "waitingFor" | "hasAccepted" | "nothing" }
  | { says: "changedBy"; terms: (keyof OnlineTerms)[] };

/** `hasDraft`: a change of the player's own is on its way to the room. */
export function standpointOf(
  { seats, status, terms }: SetUp,
  you: string,
  present: string[],
  hasDraft: boolean,
): Standpoint {
  const [own, other] = seats[0].player.id === you ? seats : [seats[1], seats[0]];
  if (status === "starting") return { says: "starting" };
  const isHere = present.includes(other.player.id);
  const answersLater = !isLive(terms) && !isHere;
  if (own.accepts || hasDraft) return { says: answersLater ? "answersLater" : "waitingFor" };
  const changed = changedTerms(own.known, terms);
  if (changed.length > 0) return { says: "changedBy", terms: changed };
  return { says: other.accepts && (isHere || answersLater) ? "hasAccepted" : "nothing" };
}

/**
 * The message for a click on a term. `unseenSince` are the terms before a change that the player may not have
 * taken in yet: starting from those keeps that change without accepting it, unless the click takes it back.
 */
export function proposalOf(
  shown: OnlineTerms,
  change: Partial<OnlineTerms>,
  unseenSince = shown,
): { from: OnlineTerms; terms: OnlineTerms } {
  const takesBack = changedTerms(unseenSince, adjustTerms(unseenSince, change)).length === 0;
  const from = takesBack ? shown : unseenSince;
  return { from, terms: adjustTerms(from, change) };
}
