import { DEFAULT_TERMS, OnlineTerms, SIZES, TIME_CONTROLS } from "@hinoki-go/party/protocol";
import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { readBotOptions } from "./bot-options.js";
import { answerOffer, answerSetUp, nextStep, patienceForMove, suitableTerms } from "./policy.js";
import { after, BYO_YOMI, matchAfter } from "./testing/matches.js";

const ANY = { sizes: [...SIZES], maxHandicap: 9, minSeconds: 2 };
const FRIENDLY = { ...DEFAULT_TERMS, kind: "friendly" };

test("what a bot proposes is valid, within its terms, and then suits it", () => {
  const own = fc.record({
    sizes: fc.subarray([...SIZES], { minLength: 1 }),
    maxHandicap: fc.nat(9),
    minSeconds: fc.nat(600),
  });
  const wish = fc.record({
    size: fc.constantFrom(...SIZES),
    handicap: fc.constantFrom(0, 2, 5),
    time: fc.constantFrom(...TIME_CONTROLS, BYO_YOMI, { type: "clock", minutes: 1, increment: 0 }),
  });
  const property = fc.property(own, wish, (own, wish) => {
    const terms = suitableTerms({ ...DEFAULT_TERMS, komi: 0.5, ...wish }, own);
    expect(v.parse(OnlineTerms, terms).kind).toBe("friendly");
    expect(own.sizes).toContain(terms.size);
    expect(terms.handicap).toBeLessThanOrEqual(own.maxHandicap);
    expect(terms.time.type).not.toBe("correspondence");
    expect(suitableTerms(terms, own)).toEqual(terms);
  });
  fc.assert(property, { seed: 1 });
});

test("a bot accepts what suits it, and answers a clock that is too fast with a slower one", () => {
  const answer = (terms, other = {}) => {
    const seats = [{ player: { id: "bot" } }, { player: { id: "ann", ...other } }];
    return answerSetUp({ seats, terms: { ...FRIENDLY, ...terms }, revision: 3, status: "open" }, "bot", ANY);
  };
  expect(answer({ time: BYO_YOMI })).toEqual({ type: "accept-terms", revision: 3 });
  expect(answer({ time: { type: "clock", minutes: 1, increment: 0 } })).toMatchObject({
    type: "change-terms",
    terms: FRIENDLY,
  });
  expect(answer({}, { bot: true })).toBeUndefined();
});

test("a bot grants an undo, and does not answer its own offer", () => {
  const match = after(matchAfter(["E5"]), { type: "offer", color: "black", offer: "undo" });
  expect(answerOffer(match, "white")).toEqual({ type: "accept", offer: "undo" });
  expect(answerOffer(match, "black")).toBeUndefined();
});

describe("in marking", () => {
  // Two walls. Black, the bot, wins by 1.5 if both B5 and H5 are dead.
  const WALLS = [..."123456789"].flatMap((row) => [`E${row}`, `F${row}`]).concat("H5", "B5", "pass", "pass");
  const proposed = (match, black, white) =>
    after(
      match,
      { type: "propose", color: "black", dead: black },
      { type: "propose", color: "white", dead: white },
    );
  const step = (match, now = 0) => nextStep(match, "black", now)?.type;
  const disputed = proposed(matchAfter(WALLS), ["B5", "H5"], ["H5"]);

  test("it proposes, and counts whatever takes no win from it", () => {
    expect(step(matchAfter(WALLS))).toBe("ask-dead-stones");
    expect(step(proposed(matchAfter(WALLS), ["B5", "H5"], ["B5"]))).toBe("confirm");
    expect(step(proposed(matchAfter(WALLS), ["H5"], []))).toBe("confirm");
    expect(step(after(disputed, { type: "flip", color: "white", point: "B5" }))).toBe("confirm");
  });

  test("it resumes once the opponent insists, or the time is nearly over", () => {
    expect(step(disputed)).toBeUndefined();
    expect(step(disputed, 170_000)).toBe("resume");
    expect(step(after(disputed, { type: "confirm", color: "white", dead: ["H5"] }))).toBe("resume");
  });

  test("it does not sit out a second dispute that the strict count would lose too", () => {
    const passes = (["black", "white"] as const).map((color) => ({ type: "play", color, point: "pass" }));
    const again = after(disputed, { type: "resume", color: "black" }, ...passes);
    expect(step(proposed(again, ["B5", "H5"], ["H5"]))).toBe("confirm");
  });
});

test("a program may use its whole last period, but for the time to resign", () => {
  expect(patienceForMove(BYO_YOMI, 30_000, 120_000)).toBe(29_500);
  expect(patienceForMove(BYO_YOMI, 60_000, 120_000)).toBe(31_000);
  expect(patienceForMove(BYO_YOMI, 60_000, 9000)).toBe(9000);
});

describe("the command line", () => {
  const read = (line: string, HINOKI_TOKEN = "abc") => readBotOptions(line.split(" "), { HINOKI_TOKEN });

  test("names the program, its rank and its terms", () => {
    expect(read("--site https://go.test/lobby --gtp gnugo --rank 5k --sizes 13,9")).toMatchObject({
      origin: "https://go.test",
      program: "gnugo",
      elo: 1600,
      terms: { sizes: [13, 9] },
    });
    expect(read("--site http://go.test --rank 20k")).toMatchObject({ program: { rank: "20k" }, elo: 100 });
  });

  test.each([
    ["--site go.test", /--site is/],
    ["--site http://go.test --sizes 9,10", /one of 9, 13, 19/],
    ["--site http://go.test --rank 9p", /--rank is from 25k/],
    ["--site http://go.test --gtp gnugo --level easy", /neither/],
    ["--site http://go.test --patience 0", /from 1 to 3600/],
    ["--site http://go.test --token abc", /Unknown option/],
  ])("refuses %s", (line, message) => expect(() => read(line)).toThrow(message));

  test("needs a token", () => expect(() => read("--site http://go.test", "")).toThrow(/HINOKI_TOKEN/));
});
