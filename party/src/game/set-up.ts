import type { PublicPlayer } from "@hinoki-go/rules/match";
import {
  adjustTerms,
  changedTerms,
  type OnlineTerms,
  type SetUp,
  type SetUpAction,
  type SetUpSeat,
} from "@hinoki-go/rules/protocol";

function withSeats(setUp: SetUp, change: (seat: SetUpSeat) => SetUpSeat): SetUp {
  const seats: SetUp["seats"] = [change(setUp.seats[0]), change(setUp.seats[1])];
  return { ...setUp, seats, status: seats.every(({ accepts }) => accepts) ? "starting" : "open" };
}

export function openSetUp(
  players: [PublicPlayer, PublicPlayer],
  terms: OnlineTerms,
  accepted: string[],
): SetUp {
  const [first, second] = players.map((player) => ({ player, accepts: false, known: terms }));
  const setUp: SetUp = { seats: [first, second], terms, revision: 0, status: "open" };
  return withSeats(setUp, (seat) => ({ ...seat, accepts: accepted.includes(seat.player.id) }));
}

/** The step `from` → `to`, taken on the `current` terms, which may hold a change that crossed it. */
function mergeTerms(current: OnlineTerms, from: OnlineTerms, to: OnlineTerms): OnlineTerms {
  if (changedTerms(from, current).length === 0) return to;
  return adjustTerms(current, Object.fromEntries(changedTerms(from, to).map((key) => [key, to[key]])));
}

/** The set-up after one of its two players has acted, or why not. Once both accept, the terms are frozen. */
export function decideSetUp(setUp: SetUp, player: string, action: SetUpAction): SetUp | "stale" | "too-late" {
  if (setUp.status !== "open") return "too-late";
  switch (action.type) {
    case "cancel":
      return { ...setUp, status: "cancelled", cancelledBy: player };
    case "accept-terms":
      if (action.revision !== setUp.revision) return "stale";
      return withSeats({ ...setUp, problem: undefined }, (seat) =>
        seat.player.id === player ? { ...seat, accepts: true, known: setUp.terms } : seat,
      );
    case "change-terms": {
      const { terms: known, from = setUp.terms } = action;
      const terms = mergeTerms(setUp.terms, from, known);
      const accepts = changedTerms(known, terms).length === 0;
      return withSeats({ ...setUp, terms, revision: setUp.revision + 1, problem: undefined }, (seat) =>
        seat.player.id === player ? { ...seat, accepts, known } : { ...seat, accepts: false },
      );
    }
  }
}

/** A clock must not start on the word of someone who has left since. */
export function withoutAbsent(setUp: SetUp, isReady: (player: string) => boolean): SetUp {
  if (setUp.status !== "open") return setUp;
  return withSeats(setUp, (seat) => ({ ...seat, accepts: seat.accepts && isReady(seat.player.id) }));
}

/** The site said no: both must accept again, these terms or others. */
export function reopenSetUp(setUp: SetUp, problem: SetUp["problem"]): SetUp {
  return withSeats({ ...setUp, problem, revision: setUp.revision + 1 }, (seat) => ({
    ...seat,
    accepts: false,
  }));
}

/** The set-up with a player as they are now. If that turns round who is weaker and takes Black, both decide anew. */
export function withSeated(setUp: SetUp, player: PublicPlayer): SetUp {
  const index = setUp.seats.findIndex((seat) => seat.player.id === player.id);
  const before = setUp.seats[index]?.player;
  if (!before || (before.name === player.name && before.elo === player.elo && before.rank === player.rank))
    return setUp;
  const seats: SetUp["seats"] = [...setUp.seats];
  seats[index] = { ...seats[index], player };
  const after = { ...setUp, seats };
  const isTurned = setUp.status === "open" && chooseBlack(after, "") !== chooseBlack(setUp, "");
  return isTurned ? reopenSetUp(after, { reason: "ratings-changed" }) : after;
}

/** Who takes Black. `lot` is the player whom the lot fell on. */
export function chooseBlack({ seats: [first, second], terms }: SetUp, lot: string): string {
  if (terms.colors === "lot") return lot;
  return second.player.elo < first.player.elo ? second.player.id : first.player.id;
}
