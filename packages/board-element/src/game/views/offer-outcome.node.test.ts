import { expect, test } from "vitest";
import { offerOutcome } from "./offer-outcome.js";

/** As in "black played, black offered undo". */
const after = (story: string) =>
  offerOutcome(
    story.split(", ").map((step) => {
      const [color, type, offer] = step.split(" ");
      return { color, type, offer, at: 0 } as never;
    }),
  );

test.each([
  ["black offered undo", undefined],
  ["black offered undo, white declined undo", { offer: "undo", by: "white", how: "declined" }],
  ["black offered undo, white declined undo, white played", { offer: "undo", by: "white", how: "declined" }],
  ["black offered undo, white declined undo, white played, black played", undefined],
  ["black offered abort, black declined abort", { offer: "abort", by: "black", how: "withdrawn" }],
  ["black offered abort, white played", { offer: "abort", by: "white", how: "passedOver" }],
  ["black offered abort, black played, white played", undefined],
  ["black offered undo, black undone, black played, white played", undefined],
])("after %s", (story, outcome) => expect(after(story)).toEqual(outcome));
