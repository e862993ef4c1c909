import { expect } from "chai";
import "../board/define.js";
import { chooseLanguage } from "./languages.js";
import { registerLanguage, registry } from "./registry.js";

async function boardIn(lang) {
  const board = Object.assign(document.createElement("go-board"), { size: 9, lang });
  await document.body.appendChild(board).updateComplete;
  return board;
}

const labels = ({ shadowRoot }) =>
  ["[role=grid]", "[role=gridcell]"].map((part) => shadowRoot.querySelector(part).getAttribute("aria-label"));
const downloaded = () =>
  performance
    .getEntriesByType("resource")
    .flatMap(({ name }) => /language\/de\/(?!index)(\w+)/.exec(name)?.[1] ?? []);

describe("an element's language", () => {
  afterEach(() => {
    for (const board of document.querySelectorAll("go-board")) board.remove();
    registry.catalogues.clear();
  });

  it("is downloaded when it is needed, part by part, and the first update waits for it", async () => {
    expect(labels(await boardIn("en"))).to.eql(["Go board, 9×9", "A9, empty"]);
    expect(downloaded()).to.eql([]);
    expect(labels(await boardIn("de-AT"))).to.eql(["Go-Brett, 9×9", "A9, leer"]);
    expect(downloaded()).to.eql(["board"]);
  });

  it("can be the host's own, also for a board that is already shown, with English for what it lacks", async () => {
    const board = await boardIn("fr-CA");
    registerLanguage("fr", { board: { empty: "vide" } });
    await board.updateComplete;
    expect(labels(board)).to.eql(["Go board, 9×9", "A9, vide"]);

    registerLanguage("fr-CA", { board: { board: (size) => `Goban ${size}` } });
    await board.updateComplete;
    expect(labels(board)).to.eql(["Goban 9×9", "A9, empty"]);
    expect(board.shadowRoot.firstElementChild.lang).to.equal("fr-ca");
  });

  it("lets the host replace single texts of a language that ships", async () => {
    registerLanguage("de", { board: { empty: "frei" } });
    expect(labels(await boardIn("de"))).to.eql(["Go-Brett, 9×9", "A9, frei"]);
  });

  it("refuses a bad tag or catalogue, and names a text of the wrong type", async () => {
    expect(() => registerLanguage("en français", {})).to.throw(RangeError);
    expect(() => registerLanguage("fr", undefined)).to.throw(TypeError);
    const [{ error }, logged] = [console, []];
    console.error = (message) => logged.push(message);
    registerLanguage("fr", { board: { board: "Goban", empty: "vide" } });
    const board = await boardIn("fr").finally(() => (console.error = error));
    expect(labels(board)).to.eql(["Go board, 9×9", "A9, vide"]);
    expect(logged[0]).to.equal("The text board.board must be of type function.");
  });

  it("is the first that we speak", () => {
    const lists = [[], ["fr", "DE_ch", "en"], ["dev", null, "en-GB", "de"], ["constructor"]];
    expect(lists.map((tags) => chooseLanguage(tags))).to.eql(["en", "de", "en", "en"]);
  });
});
