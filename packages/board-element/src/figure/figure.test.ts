import { Cursor } from "@hinoki-go/rules/record";
import { readSgfText } from "@hinoki-go/rules/sgf";
import { expect } from "chai";
import { html } from "lit";
import { cellOf, find, mount, recordEvents, unmountAll, until } from "../board/testing/mount.js";
import { TOKENS } from "../theme/theme.js";
import "./define.js";

const KO =
  "(;SZ[9]PB[Ann];B[ba];W[ca];B[ab];W[db];B[bc];W[bb];B[ii];W[cc];B[cb];W[gg];B[hh](;W[bb])(;W[ee]))";
const captions = (board) =>
  [...board.shadowRoot.querySelectorAll("figcaption")].map(({ textContent }) => textContent.trim());

afterEach(unmountAll);

describe("<go-board figure>", () => {
  it("shows numbered stones in place of the board, and the board again without it", async () => {
    const board = await mount(html`<go-board figure="1-12" sgf=${KO}></go-board>`);
    expect(captions(board)).to.eql(["Moves 1–12 12 at 6"]);
    expect(board.shadowRoot.querySelectorAll("svg text")).to.have.length(11);
    expect([find(board, "svg").checkVisibility(), find(board, ".board").checkVisibility()]).to.eql([
      true,
      false,
    ]);
    board.removeAttribute("figure");
    await board.updateComplete;
    expect([captions(board), cellOf(board, "A1").checkVisibility()]).to.eql([[], true]);
  });

  it("follows the language, the variation, the view and the theme", async () => {
    const board = await mount(
      html`<go-board figure lang="de" node="13" view="A9 E5" theme="moon-garden" sgf=${KO}></go-board>`,
    );
    await until(() => captions(board)[0].startsWith("Züge"));
    expect(captions(board)).to.eql(["Züge 1–12 7 anderswo 10 anderswo 11 anderswo"]);
    expect(find(board, ".wood").getAttribute("fill")).to.equal(TOKENS.wood[1]);
  });

  it("keeps a record's text as text", async () => {
    const board = await mount(
      html`<go-board figure sgf="(;SZ[9]FG[257:<img src=x>]LB[aa:<a>];B[ee])"></go-board>`,
    );
    expect([captions(board), find(board, "svg text").textContent]).to.eql([["<img src=x> (1)"], "<a>"]);
    expect(find(board, "img, a")).to.equal(null);
  });

  it("says once why it cannot show the moves", async () => {
    let errors;
    const board = await mount(
      html`<go-board figure="20-30" sgf=${KO}></go-board>`,
      (page) => (errors = recordEvents(page, "go-error")),
    );
    board.requestUpdate();
    await board.updateComplete;
    expect(find(board, "[role=alert]").textContent).to.equal("The record ends at move 12.");
    expect(errors.map(({ code }) => code)).to.eql(["no-such-move"]);
  });
});

describe("<go-figure-dialog>", () => {
  const { click } = HTMLAnchorElement.prototype;
  afterEach(() => {
    HTMLAnchorElement.prototype.click = click;
    document.querySelector("go-figure-dialog").remove();
  });

  it("begins with a board's figure and view, and numbers a variation from 1", async () => {
    const dialog = document.body.appendChild(document.createElement("go-figure-dialog"));
    const cursor = Cursor.open(readSgfText("(;SZ[9];B[aa];W[ii](;B[ee])(;B[ba];W[ca]))")[0]);
    const numbers = () =>
      [...dialog.shadowRoot.querySelectorAll("svg text")].map(({ textContent }) => textContent).join();
    const enter = async (name, value) => {
      find(dialog, `[name=${name}]`).value = value;
      for (const type of ["input", "change"]) find(dialog, `[name=${name}]`).dispatchEvent(new Event(type));
      await dialog.updateComplete;
    };
    await dialog.open(cursor, { figure: "1-2", view: ["A9", "E5"] });
    expect(numbers()).to.contain("2 elsewhere");
    await enter("view", "A9-Z30");
    expect(find(dialog, "[role=alert]").textContent).to.contain("two corners");
    await dialog.open(cursor.to(5));
    await enter("extent", "stretch");
    expect(numbers()).to.equal("1,2,Moves 1–2");
  });

  it("saves what it shows, as SVG and as PNG", async () => {
    const dialog = document.body.appendChild(document.createElement("go-figure-dialog"));
    await dialog.open(Cursor.open(readSgfText(KO)[0]).toMove(12));
    const save = async (format) => {
      const clicked = new Promise(
        (resolve) =>
          (HTMLAnchorElement.prototype.click = function () {
            resolve(this);
          }),
      );
      find(dialog, `[name=${format}]`).click();
      const link = await clicked;
      return [link.download, await (await fetch(link.href)).blob()];
    };

    const [name, png] = await save("png");
    const picture = await createImageBitmap(png);
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    canvas.drawImage(picture, 0, 0);
    const redAt = (x, y) => canvas.getImageData(108 + 80 * x, 108 + 80 * y, 1, 1).data[0];
    expect([name, picture.width, redAt(1, 0) < 80, redAt(2, 0) > 220]).to.eql([
      "Ann_12.png",
      856,
      true,
      true,
    ]);

    find(dialog, "[name=extent]").value = "stretch";
    find(dialog, "[name=extent]").dispatchEvent(new Event("change"));
    await dialog.updateComplete;
    const [svgName, svg] = await save("svg");
    const file = new DOMParser().parseFromString(await svg.text(), "image/svg+xml");
    expect([svgName, [...file.querySelectorAll("text")].at(-1).textContent]).to.eql([
      "Ann_1-12.svg",
      "12 at 6",
    ]);
  });
});
