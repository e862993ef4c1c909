// answers.json is what the first release answered on the tour. A later one may add fields, and change nothing.
import { CLOSE } from "@hinoki-go/party/protocol";
import { expect, onTestFinished, test } from "vitest";
import { startSite } from "../../support/site.js";
import answers from "./answers.json";
import { Tour } from "./tour.js";

test("a client of the first release gets the answers that it got then", async () => {
  const site = await startSite();
  onTestFinished(() => site.dispose());
  expect(await new Tour(site.url).run()).toMatchObject(answers);
});

test("the close codes that take too long to provoke are the same too", () => {
  const codes = [CLOSE.gone, CLOSE.silent, CLOSE.unreadable, CLOSE.full].map(([code]) => code);
  expect(codes).toEqual([4404, 4408, 4500, 4503]);
});
