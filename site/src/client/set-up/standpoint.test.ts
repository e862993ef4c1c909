import { DEFAULT_TERMS, type SetUp } from "@hinoki-go/party/protocol";
import { expect, test } from "vitest";
import { proposalOf, standpointOf } from "./standpoint.js";

const terms = (change = {}) => ({ ...DEFAULT_TERMS, ...change });
const BY_POST = terms({ time: { type: "correspondence", days: 1 } });

function setUp(current: object, ann: object, ben: object) {
  const seat = (id: string, fields: object) => ({
    player: { id },
    accepts: false,
    known: current,
    ...fields,
  });
  return { terms: current, status: "open", seats: [seat("ann", ann), seat("ben", ben)] } as SetUp;
}

test("after two changes have crossed, each player is told of the other's", () => {
  const crossed = setUp(
    terms({ size: 13, stake: 50 }),
    { known: terms({ size: 13 }) },
    { known: terms({ stake: 50 }) },
  );
  expect(["ann", "ben"].map((you) => standpointOf(crossed, you, ["ann", "ben"], false))).toEqual([
    { says: "changedBy", terms: ["stake"] },
    { says: "changedBy", terms: ["size"] },
  ]);
});

test.each([
  ["waitingFor", setUp(terms(), { accepts: true }, {}), []],
  ["answersLater", setUp(BY_POST, { accepts: true }, {}), []],
  ["hasAccepted", setUp(terms(), {}, { accepts: true }), ["ben"]],
  ["hasAccepted", setUp(BY_POST, {}, { accepts: true }), []],
  ["nothing", setUp(terms(), {}, { accepts: true }), []],
])("Ann is told %s (%#)", (says, state, present) => {
  expect(standpointOf(state, "ann", present, false)).toEqual({ says });
});

test("a click just after the other's change starts from the terms before it, unless it takes that change back", () => {
  const [before, shown] = [terms(), terms({ size: 13 })];
  expect(proposalOf(shown, { stake: 50 }, before)).toEqual({ from: before, terms: terms({ stake: 50 }) });
  expect(proposalOf(shown, { size: 9 }, before)).toEqual({ from: shown, terms: before });
  expect(proposalOf(shown, { stake: 50 })).toEqual({ from: shown, terms: terms({ size: 13, stake: 50 }) });
});
