import { ContextProvider } from "@lit/context";
import { expect } from "chai";
import { engineContext } from "../context/engine-context.js";
import { until } from "../game/testing/game-driver.js";
import "./define.js";

const GAME = "(;SZ[9];B[ee];W[aa]AR[aa:bb];B[cc])";
const REVIEW = { winRate: [0.5, 0.5, 0.8, 0.8], score: [0, 0, 8, 8], mistakes: [], scoreMistakes: [] };

/** For White after the first move. */
const found = (visits, loss = 2) => ({
  winRate: 0.45,
  score: -1,
  ownership: { J1: -0.9 },
  candidates: [
    { point: "C5", winRate: 0.45, score: -1, visits, continuation: ["C5", "G5"] },
    { point: "G4", winRate: 0.5, score: loss - 1, visits: visits / 2, continuation: ["G4", "C3", "D2"] },
    { point: "A9", winRate: 0.8, score: 8, visits: visits / 10, continuation: ["A9"] },
  ],
});

let holder;
afterEach(() => holder.remove());

async function show(properties = { sgf: GAME, move: 1 }) {
  const [reviews, analyses] = [[], []];
  const waiting = (calls) => (game, options) =>
    new Promise((resolve, reject) => calls.push({ game, ...options, resolve, reject }));
  const engine = { review: waiting(reviews), analyze: waiting(analyses) };
  holder = document.body.appendChild(document.createElement("div"));
  new ContextProvider(holder, { context: engineContext, initialValue: async () => engine });
  const element = holder.appendChild(
    Object.assign(document.createElement("go-review"), { lang: "en", ...properties }),
  );
  const find = (selector) => element.shadowRoot.querySelector(selector);
  const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
  const settle = async () => {
    await new Promise((resolve) => setTimeout(resolve));
    await element.updateComplete;
    await find("go-board")?.updateComplete;
  };
  const cell = (point) => find("go-board").shadowRoot.querySelector(`[aria-label^="${point},"]`);
  await settle();
  return {
    ...{ element, reviews, analyses, find, all, settle, cell },
    name: (point) => cell(point).getAttribute("aria-label"),
    line: () => find("go-board").variation?.map(({ point }) => point),
    running: () => analyses.filter(({ signal }) => !signal.aborted),
    report: (analysis) => (analyses.at(-1).onProgress(analysis), settle()),
    play: (point) => (cell(point).click(), settle()),
    press: (label) => (
      all("button")
        .find((each) => each.textContent.trim() === label)
        .click(),
      settle()
    ),
    key: (key, more) => (element.dispatchEvent(new KeyboardEvent("keydown", { key, ...more })), settle()),
    flat: () => element.toSgf()?.replace(/\n/g, ""),
  };
}

const asksBeforeClosing = () => !dispatchEvent(new Event("beforeunload", { cancelable: true }));

describe("<go-review> as an analysis board", () => {
  it("shows the candidates, the played move and the territory, and sharpens them", async () => {
    const { analyses, report, name, all, key } = await show();
    expect([analyses[0].game.moveNumber, analyses[0].include]).to.eql([1, ["A9"]]);
    await report(found(8));
    expect(["G4", "A9"].map(name)).to.eql([
      "G4, empty, read too little for a figure",
      "A9, empty, played, loses roughly 9 points",
    ]);
    await report(found(200));
    await report(found(210, 5));
    expect(["C5", "G4", "A9", "J1"].map(name)).to.eql([
      "C5, empty, best move",
      "G4, empty, loses 2.0 points",
      "A9, empty, played, loses 9.0 points",
      "J1, empty, territory of White",
    ]);
    await key("ArrowRight");
    expect([all("[part=candidate]").length, analyses[0].signal.aborted]).to.eql([0, true]);
    await key("ArrowLeft");
    await report(found(8));
    expect(name("G4")).to.equal("G4, empty, loses 2.0 points");
  });

  it("leaves the board alone when only the review has news", async () => {
    const { reviews, report, find, settle } = await show();
    await report(found(200));
    let updates = 0;
    find("go-board").addController({ hostUpdated: () => updates++ });
    reviews[0].onProgress({ ...REVIEW, fraction: 0.5 });
    await settle();
    expect([find("progress").value, updates]).to.eql([0.5, 0]);
  });

  it("shows the line of the candidate under a mouse, a finger or the keyboard's cursor", async () => {
    const { report, cell, line, settle } = await show();
    await report(found(200));
    const send = (Type, type, point, more) => {
      const { x, y, width } = cell(point).getBoundingClientRect();
      const place = { clientX: x + width / 2, clientY: y + width / 2 };
      cell(point).dispatchEvent(new Type(type, { bubbles: true, composed: true, ...place, ...more }));
      return settle().then(line);
    };
    expect(await send(PointerEvent, "pointermove", "G4")).to.eql(["G4", "C3", "D2"]);
    expect(await send(PointerEvent, "pointermove", "B2")).to.equal(undefined);
    expect(await send(KeyboardEvent, "keyup", "C5", { key: "ArrowUp" })).to.eql(["C5", "G5"]);
    expect(await send(PointerEvent, "pointerdown", "A9", { pointerType: "touch" })).to.eql(["A9"]);
  });

  it("keeps a candidate's line by its button, and plays it as a variation", async () => {
    const { report, all, find, line, press, settle, flat, analyses } = await show();
    await report(found(200));
    all("[part=candidate]")[1].click();
    await settle();
    expect(line()).to.eql(["G4", "C3", "D2"]);
    expect(find(".line p").textContent).to.contain("Then C3, D2.");
    await press("Play this line");
    expect(flat()).to.contain("(;W[gf];B[cg];W[dh])");
    expect([line(), analyses.at(-1).game.lastMove.point]).to.eql([undefined, "D2"]);
  });

  it("keeps the keys when a step takes the focused candidate away", async () => {
    const { element, report, find, key } = await show();
    await report(found(200));
    find("[part=candidate]").focus();
    await key("ArrowRight");
    expect(element.shadowRoot.activeElement?.type).to.equal("range");
  });

  it("reads briefly during the review, and rests when switched off, hidden, out of sight or gone", async () => {
    const { element, reviews, running, settle, press, report, name } = await show();
    expect(running()[0].playouts).to.be.above(0);
    reviews[0].resolve(REVIEW);
    await settle();
    expect(running().map(({ playouts }) => playouts)).to.eql([undefined]);
    await report(found(200));
    await press("Analysis");
    expect([running(), name("C5"), name("J1"), element.unaided]).to.eql([[], "C5, empty", "J1, empty", true]);
    await press("Analysis");
    for (const hidden of [true, false]) {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      await settle();
      expect(running()).to.have.length(hidden ? 0 : 1);
    }
    delete document.hidden;
    holder.hidden = true;
    await until(() => !running().length);
    holder.hidden = false;
    await until(() => running().length);
    element.remove();
    expect(running()).to.eql([]);
  });

  it("analyses a position without moves, and for the side that the record gives the turn", async () => {
    const { element, reviews, analyses, report, find, play, flat, settle } = await show({
      sgf: "(;SZ[9]AB[ee]PL[W])",
    });
    await report(found(200));
    expect(find(".standing b").textContent).to.equal("White 55%, White +1.0");
    await play("C5");
    expect([reviews, find(".curve"), flat()]).to.eql([[], null, "(;SZ[9]AB[ee]PL[W];W[ce])"]);
    Object.assign(element, { sgf: "(;SZ[9];B[ee];B[cc])", move: 1 });
    await settle();
    expect([analyses.at(-1).game.toPlay, analyses.at(-1).include]).to.eql(["black", ["C7"]]);
  });

  it("keeps the board and the work when the engine fails", async () => {
    const { reviews, analyses, play, settle, all, flat, press } = await show();
    await play("G4");
    for (const calls of [reviews, analyses]) {
      calls.at(-1).reject(new Error("No memory."));
      await settle();
    }
    expect(all(".error").map(({ textContent }) => textContent.includes("No memory."))).to.eql([true, true]);
    expect(flat()).to.contain("(;W[gf])");
    await press("Try again");
    expect([all(".error"), reviews.length]).to.eql([[], 2]);
  });

  it("names a fault by its line in the file, and keeps refused text to be mended", async () => {
    const { reviews, find, settle, press } = await show({});
    const field = find("textarea");
    field.value = "no record";
    await press("Review");
    await until(() => find(".error"));
    expect(find("textarea")).to.equal(field);
    field.value = "(;SZ[9]\n\n;B[ee];W[zz])";
    await press("Review");
    reviews[0].reject(Object.assign(new Error("Line 1"), { code: "record" }));
    await settle();
    expect(find(".findings .error").textContent).to.match(/Line 3: .* is not on the board/);
    expect(find(".no-komi")).to.exist;
  });

  it("has the editor's tools, and reviews again only when the game has changed", async () => {
    const { reviews, find, settle, play, key, press, flat } = await show({ sgf: GAME, move: 2 });
    expect(find("go-board").markup.lines).to.have.length(1);
    await key("Delete");
    await play("G4");
    find(".editing summary").click();
    await until(() => find("[part=tools]"));
    await press("Triangle");
    await play("G4");
    expect([flat(), reviews.length]).to.eql(["(;SZ[9];B[ee];W[aa]AR[aa:bb](;B[cc])(;B[gf]TR[gf]))", 1]);
    await key("ArrowUp", { altKey: true });
    await settle();
    expect([reviews[0].signal.aborted, /B\[gf\].*B\[cc\]/s.test(reviews[1].game)]).to.eql([true, true]);
  });

  it("asks before tried moves are lost, and not for those of a link", async () => {
    const { element, play, find, press, flat } = await show({ sgf: GAME, move: 1, line: "G4-c3-C3-D2" });
    const drop = (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", text);
      element.dispatchEvent(new DragEvent("drop", { dataTransfer }));
      return until(() => find("dialog").open);
    };
    expect([element.place, asksBeforeClosing()]).to.eql([{ move: 1, line: "G4-C3" }, false]);
    await play("H8");
    expect(asksBeforeClosing()).to.equal(true);
    for (const other of ["(;SZ[9];B[ee", "(;SZ[13])"]) {
      await drop(other);
      await press("Cancel");
      expect(flat()).to.contain("W[hb]");
    }
    await drop("(;SZ[13])");
    await press("Discard them");
    expect([flat(), asksBeforeClosing()]).to.eql(["(;SZ[13])", false]);
  });
});
