import { ContextProvider } from "@lit/context";
import { expect } from "chai";
import { engineContext } from "../context/engine-context.js";
import { until } from "../game/testing/game-driver.js";
import "./define.js";

const GAME = "(;SZ[9]PB[<b>Ann</b>];B[ee];W[aa];B[cc])";
const MISTAKE = {
  move: 2,
  color: "white",
  played: "A9",
  better: "C5",
  cost: 0.3,
  points: 8,
  continuation: ["C5", "G5"],
};
const REVIEW = { winRate: [0.5, 0.5, 0.8, 0.8], score: [0, 0, 8, 8], mistakes: [MISTAKE], scoreMistakes: [] };

let holder;
let calls;
let errors;

/** The element, with an engine that answers when the test says so. Like that of the first release, it has no `analyze`. */
async function show(attributes = {}) {
  calls = [];
  errors = [];
  holder = document.body.appendChild(document.createElement("div"));
  const engine = {
    review: (sgf, options) =>
      new Promise((resolve, reject) => calls.push({ sgf, ...options, resolve, reject })),
    estimate: async () => ({ winRate: 0.25, score: -4, ownership: {} }),
  };
  new ContextProvider(holder, { context: engineContext, initialValue: async () => engine });
  const element = Object.assign(document.createElement("go-review"), { lang: "en", ...attributes });
  element.addEventListener("go-error", ({ detail }) => errors.push(detail.code));
  holder.append(element);
  await settle(element);
  const find = (selector) => element.shadowRoot.querySelector(selector);
  return { element, find, text: (selector) => find(selector)?.textContent.replace(/\s+/g, " ").trim() };
}

async function settle(element) {
  await new Promise((resolve) => setTimeout(resolve));
  await element.updateComplete;
}

afterEach(() => holder.remove());

describe("<go-review>", () => {
  it("shows the curve and a bar while it thinks, then the mistakes, and says that there are fewer than three", async () => {
    const { element, find, text } = await show({ sgf: GAME });
    calls[0].onProgress({ ...REVIEW, fraction: 0.4 });
    await settle(element);
    expect([find("progress").value, text(".standing b"), text(".players")]).to.eql([
      0.4,
      "Black 80%",
      "<b>Ann</b> – White",
    ]);
    calls[0].resolve(REVIEW);
    await settle(element);
    expect(text(".findings .heading")).to.equal("One mistake to learn from");
    find("[part=mistake]").click();
    await settle(element);
    expect(find("go-board").game.moveNumber).to.equal(1);
    expect(find("go-board").variation.map(({ color, point }) => color + point)).to.eql([
      "whiteC5",
      "blackG5",
    ]);
  });

  it("judges a tried move, and Escape leads back to the game", async () => {
    const { element, find, text } = await show({ sgf: GAME });
    find("go-board").dispatchEvent(new CustomEvent("go-move", { detail: { color: "white", point: "G3" } }));
    await settle(element);
    expect(text(".standing")).to.equal("White 75% Move 4 · G3");
    for (const key of ["Escape", "ArrowLeft"]) element.dispatchEvent(new KeyboardEvent("keydown", { key }));
    await settle(element);
    expect(find("go-board").game.moveNumber).to.equal(2);
  });

  it("shows the record's comments and variations, and leads back from one", async () => {
    const { element, find, text } = await show({ sgf: "(;SZ[9];B[ee]C[Good.]TR[ee](;W[aa])(;W[gg]))" });
    const press = (key) => (element.dispatchEvent(new KeyboardEvent("keydown", { key })), settle(element));
    await press("ArrowLeft");
    expect(text("[part=comment]")).to.equal("Good.");
    expect(find("go-board").marks.map(({ point }) => point)).to.have.members(["A9", "G3", "E5"]);
    find("[part=variations] button + button").click();
    await settle(element);
    expect([text(".standing"), text(".note span")]).to.eql(["White 75% Move 2 · G3", "This is a variation."]);
    await press("ArrowUp");
    expect(text(".standing span")).to.equal("Move 2 · A9");
  });

  it("takes keys and files from the whole page only if it stands alone there", async () => {
    const { element, find } = await show({ sgf: GAME });
    const send = async (event) => (document.body.dispatchEvent(event), settle(element));
    const left = () => send(new KeyboardEvent("keydown", { key: "ArrowLeft", bubbles: true }));
    const drop = (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", text);
      return send(new DragEvent("drop", { dataTransfer, bubbles: true }));
    };
    await left();
    await drop("(;B[aa])");
    element.standalone = true;
    await settle(element);
    await drop("some words");
    await left();
    expect([find("go-board").game.moveNumber, calls.length]).to.eql([2, 1]);
    await drop("(;B[aa])");
    await until(() => calls[1]);
    await settle(element);
    expect([calls[1].sgf, find(".curve :focus")?.type]).to.eql(["(;B[aa])\n", "range"]);
  });

  it("stays short with a name of 100 kB", async () => {
    const { text } = await show({ sgf: GAME.replace("Ann", "A n".repeat(33_000)) });
    expect(text(".players")).to.match(/^.{50}… – White$/);
  });

  it("opens a one-sided game in the score view", async () => {
    const { element, find, text } = await show({ sgf: GAME });
    const loss = { ...MISTAKE, cost: 0.01 };
    calls[0].resolve({ ...REVIEW, winRate: [0.99, 0.99, 1, 1], mistakes: [], scoreMistakes: [loss] });
    await settle(element);
    expect([text(".views [aria-pressed=true]"), text(".loss")]).to.eql(["Score", "−8.0 points"]);
    expect(find("[part=mistake]")).to.exist;
  });

  it("stops the work when it leaves the page, and takes it up when it returns", async () => {
    const { element } = await show({ sgf: GAME });
    element.remove();
    expect(calls[0].signal.aborted).to.equal(true);
    holder.append(element);
    await settle(element);
    expect(calls.map(({ signal }) => signal.aborted)).to.eql([true, false]);
  });

  it("takes a pasted collection, and lets the visitor pass over a game that cannot be reviewed", async () => {
    const { element, find, text } = await show();
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", `(;GM[2])${GAME}`);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    await settle(element);
    expect(text(".message")).to.contain("other than Go");
    find("select").selectedIndex = 1;
    find("select").dispatchEvent(new Event("change"));
    await settle(element);
    expect([calls.length, find(".message"), find("select").selectedIndex]).to.eql([1, null, 1]);
  });

  it("leaves the list of a collection's games alone while it thinks", async () => {
    const { element, find } = await show({ sgf: GAME + GAME });
    const option = find("option");
    calls[0].onProgress({ ...REVIEW, fraction: 0.4 });
    await settle(element);
    expect(option.isConnected).to.equal(true);
  });

  for (const [sgf, code, message] of [
    ["(;SZ[9];B[ee", "unreadable", "Line 1"],
    ["(;SZ[21];B[aa])", "size", "21×21"],
  ]) {
    it(`names the cause for ${sgf}, and offers to open another`, async () => {
      const { find, text } = await show({ sgf });
      expect(text(".message")).to.contain(message);
      expect(find("[part=intake]")).to.exist;
      expect([errors, calls]).to.eql([[code], []]);
    });
  }
});
