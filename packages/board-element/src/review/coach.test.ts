import { ContextProvider } from "@lit/context";
import { expect } from "chai";
import { engineContext } from "../context/engine-context.js";
import { until } from "../game/testing/game-driver.js";
import "./define.js";
import { COACHING, GAME } from "./testing/coaching.js";

let holder;
afterEach(() => holder.remove());

/** After G5, which is as good as the better move, Black leads by 5; after any other move by less. */
const analyze = async (game) => {
  const score = ["D7", "G5"].includes(game.lastMove?.point) ? 5 : -5;
  const figures = { score, winRate: 0.5 + score / 20 };
  return {
    ...figures,
    ownership: {},
    candidates: [{ point: "H2", ...figures, visits: 50, continuation: ["H2"] }],
  };
};

async function show(properties = {}, reviews = []) {
  const [asked, moves, puzzles] = [[], [], []];
  const engine = {
    analyze,
    coach: async (_, { color }) => (
      asked.push(color),
      color === "white" ? { ...COACHING, coached: [] } : (reviews.shift() ?? COACHING)
    ),
    move: (game, options) => new Promise((answer) => moves.push({ ...options, answer })),
    deadStones: async () => [],
  };
  holder?.remove();
  holder = document.body.appendChild(document.createElement("div"));
  new ContextProvider(holder, { context: engineContext, initialValue: async () => engine });
  holder.addEventListener("go-puzzles", ({ detail }) => puzzles.push(detail));
  const element = Object.assign(document.createElement("go-review"), {
    lang: "en",
    sgf: GAME,
    color: "black",
    ...properties,
  });
  const find = (selector) => element.shadowRoot.querySelector(selector);
  const text = (selector) => find(selector)?.textContent.replace(/\s+/g, " ").trim();
  const settle = async () => {
    await new Promise((resolve) => setTimeout(resolve));
    await element.updateComplete;
    await find("go-board")?.updateComplete;
  };
  const press = (label) => {
    [...element.shadowRoot.querySelectorAll("button")]
      .find((each) => each.textContent.includes(label))
      .click();
    return settle();
  };
  const play = (point) => (
    find("go-board").shadowRoot.querySelector(`[aria-label^="${point},"]`).click(),
    settle()
  );
  holder.append(element);
  await until(() => element.shadowRoot && find("[part=phases]"));
  await settle();
  const line = () => find("go-board").variation?.map(({ point }) => point);
  return { element, asked, moves, puzzles, find, text, press, play, line };
}

describe("the coach of <go-review>", () => {
  it("says why, marks the stones, and shows the better line or the punishment", async () => {
    const { find, text, press, line } = await show();
    expect(text("[part=mistake]")).to.contain("Left in atari").and.not.contain("D7");
    await press("Move 7");
    expect(text("[part=explanation] b")).to.equal(
      "It leaves the black stone at C7 in atari, with one liberty, so White can capture at D7.",
    );
    expect(find("go-board").marks[0]).to.eql({ point: "C7", type: "triangle" });
    expect(line()).to.eql(["D7", "E8"]);
    await press("The punishment");
    expect(line()).to.eql(["J1", "D7", "E6"]);
  });

  for (const label of ["Move 7", "Try to find it", "Play on against"]) {
    it(`brings the board back into view after "${label}"`, async () => {
      const { find, press } = await show();
      holder.style.cssText = "width: 340px; padding-bottom: 300vh; overflow-anchor: none";
      scrollBy(0, find("go-board").getBoundingClientRect().bottom);
      expect(find("go-board").getBoundingClientRect().top).to.be.below(-100);
      await press(label);
      expect(find("go-board").getBoundingClientRect().top).to.be.above(-1);
    });
  }

  it("hides the better move, refuses bad tries, accepts one as good, and leaves the record alone", async () => {
    const { element, find, text, press, play, line } = await show();
    await press("Try to find it");
    expect(element.shadowRoot.textContent).not.to.contain("D7");
    expect([line(), find("go-board").markup.signs, find("go-board").game.moveNumber]).to.eql([
      [],
      undefined,
      6,
    ]);
    for (const [point, verdict] of [
      ["J1", "That is the move that was played"],
      ["E6", "There is a better move than E6"],
      ["A1", "There is a better move than A1"],
      ["G5", "Yes! G5 is about as good as the best move, D7."],
    ]) {
      await play(point);
      expect(text("[part=verdict]")).to.contain(verdict);
    }
    expect(element.unsaved).to.equal(false);
    await press("Next mistake");
    await press("Show the answer");
    expect(text("[part=explanation]")).to.contain("Better was C3.");
  });

  it("plays on against the computer, takes a move back, and counts after two passes", async () => {
    const { element, moves, find, text, press, play } = await show({ move: 6 });
    await press("Play on against");
    await play("D7");
    await press("Undo");
    expect([moves[0].signal.aborted, find("go-board").game.moveNumber]).to.eql([true, 6]);
    await press("Pass");
    expect([text("[part=verdict]"), find("go-board").interactive]).to.eql([
      "The computer is thinking…",
      false,
    ]);
    moves[1].answer({ point: "pass" });
    await until(() => text("[part=verdict]").includes("count: White +7.5"));
    await press("Back to the review");
    expect([text(".note span"), element.unsaved]).to.eql(["You are trying moves.", true]);
  });

  it("reviews each color once, and opens a kept review without the engine", async () => {
    const kept = new Map();
    const { asked, text, press } = await show({ kept });
    await press("White");
    expect(text(".findings .heading")).to.equal("No move stands out as a real mistake.");
    await press("Black");
    expect(asked).to.eql(["black", "white"]);
    expect((await show({ kept, sgf: GAME.replace("SZ[9]", "SZ[9]PB[Ann]") })).asked).to.eql([]);
    expect((await show({ kept, sgf: GAME.replace("KM[7.5]", "KM[0.5]") })).asked).to.eql(["black"]);
  });

  it("says that a review without the network is rough, keeps nothing of it, and tries again", async () => {
    const kept = new Map();
    const { text, press, puzzles } = await show({ kept }, [{ ...COACHING, usedNetwork: false }]);
    expect(text("[part=message]")).to.contain("only rough guesses");
    expect([kept.size, puzzles.length]).to.eql([0, 0]);
    await press("Try again");
    expect([text("[part=message]"), kept.size, puzzles.length]).to.eql([undefined, 1, 1]);
  });

  it("keeps the markers of neighboring mistakes apart", async () => {
    const [first, second] = COACHING.coached;
    const coached = [first, { ...second, move: first.move }];
    const { element } = await show({}, [{ ...COACHING, coached }]);
    const [a, b] = [...element.shadowRoot.querySelectorAll(".markers circle")].map((marker) =>
      marker.getBoundingClientRect(),
    );
    expect(Math.abs(a.y - b.y)).to.be.at.least(a.height - 2);
  });

  it("reviews all the same where storage fails", async () => {
    const refuse = () => Promise.reject(new Error("Full"));
    expect((await show({ kept: { get: refuse, set: refuse } })).text("[part=mistake]")).to.contain("Move 7");
  });

  it("hands over the puzzles of one color, and none of both", async () => {
    const [[puzzle, other]] = (await show()).puzzles;
    expect(puzzle).to.deep.include({
      kind: "mistake",
      move: 7,
      toPlay: "black",
      accepted: ["D7"],
      played: "J1",
    });
    expect([puzzle.diagram.match(/[XO]/g).length, other.move]).to.eql([6, 5]);
    expect((await show({ color: undefined })).puzzles).to.eql([]);
  });
});
