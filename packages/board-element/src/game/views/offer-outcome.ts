import { opponent, type Color } from "@hinoki-go/rules";
import type { MatchEvent, Offer } from "@hinoki-go/rules/match";

export interface OfferOutcome {
  offer: Offer;
  /** `passedOver`: the other played a move in place of an answer. */
  how: "declined" | "passedOver" | "withdrawn";
  by: Color;
}

/** What came of the last offer that failed, until the player whom that is news to has moved again. */
export function offerOutcome(events: readonly MatchEvent[]): OfferOutcome | undefined {
  let open: Partial<Record<Offer, Color>> = {};
  let outcome: OfferOutcome | undefined;
  for (const event of events) {
    if (event.type === "offered") {
      open[event.offer] = event.color;
      outcome = undefined;
    } else if (event.type === "declined") {
      const { offer, color: by } = event;
      outcome = { offer, by, how: open[offer] === by ? "withdrawn" : "declined" };
      delete open[offer];
    } else if (event.type === "played") {
      const offer = (["undo", "abort"] as const).find((each) => open[each] === opponent(event.color));
      if (offer) outcome = { offer, by: event.color, how: "passedOver" };
      else if (outcome?.by !== event.color) outcome = undefined;
      open = {};
    } else if (event.type === "undone" || event.type === "resumed") {
      [open, outcome] = [{}, undefined];
    }
  }
  return outcome;
}
