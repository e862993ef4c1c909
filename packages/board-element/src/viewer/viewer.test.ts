import { expect } from "chai";
import { html } from "lit";
import {
  find,
  focused,
  mount,
  nameOf,
  play,
  press,
  recordEvents,
  spoken,
  unmountAll,
  until,
} from "../board/testing/mount.js";

afterEach(unmountAll);

const RECORD = `(;SZ[9]PB[Aiko]BR[2k]PW[Bruno]KM[6.5]RE[W+R]
  ;B[ee]C[The <b>centre</b>.];W[cc](;B[gg];W[cg])(;B[gc]C[Also fine.];W[]))`;
const show = (sgf = RECORD, move: unknown = 0) => mount(html`<go-board sgf=${sgf} move=${move}></go-board>`);
const moves = (board) => board.shownGame.moves.map(({ point }) => point).join(" ");
const alertOf = (board) => find(board, "[role=alert]")?.textContent;
const urlOf = (...parts) => URL.createObjectURL(new Blob(parts));

describe("the viewer", () => {
  for (const [move, played] of [
    [0, ""],
    [2, "E5 C7"],
    ["last", "E5 C7 G3 C3"],
    [99, "E5 C7 G3 C3"],
    ["x", ""],
    [-1, ""],
  ]) {
    it(`opens at move="${move}"`, async () => expect(moves(await show(RECORD, move))).to.equal(played));
  }

  it("steps by buttons, slider and keys, and keeps `move` up to date", async () => {
    const board = await show();
    find(board, "[aria-label='Next move']").click();
    expect([moves(board), board.move]).to.eql(["E5", 1]);
    await press(board, "End", "ArrowLeft");
    expect(moves(board)).to.equal("E5 C7 G3");
    const slider = Object.assign(find<HTMLInputElement>(board, "input"), { value: "2" });
    slider.dispatchEvent(new Event("input"));
    expect(moves(board)).to.equal("E5 C7");
    board.move = 1;
    await board.updateComplete;
    expect([moves(board), slider.value]).to.eql(["E5", "1"]);
  });

  it("moves the cursor with Shift", async () => {
    const board = await show();
    await press(board, "Shift+ArrowRight");
    expect([focused(board), moves(board)]).to.eql(["F5", ""]);
  });

  it("letters the variations, follows the chosen one, and changes it by keys", async () => {
    const board = await show(RECORD, 2);
    expect([nameOf(board, "G3"), nameOf(board, "G7")]).to.eql(["G3, empty, A", "G7, empty, B"]);
    const second = find(board, "[part=variations] button + button");
    second.focus();
    second.click();
    await until(async () => (await spoken(board)) === "Also fine.");
    expect(focused(board)).to.equal("E5");
    await press(board, "Home", "End");
    expect(moves(board)).to.equal("E5 C7 G7 pass");
    await press(board, "ArrowUp");
    expect(moves(board)).to.equal("E5 C7 G3");
  });

  it("shows comments as text, and the game's details", async () => {
    const board = await show(RECORD, 1);
    expect(find(board, "[part=comment]").textContent).to.equal("The <b>centre</b>.");
    expect(find(board, "summary").textContent).to.equal("Aiko 2k – Bruno");
    expect(find(board, "dl").textContent).to.contain("6.5").and.contain("W+R");
  });

  it("shows markup, and a view until a node ends it", async () => {
    const board = await show(
      "(;SZ[9]VW[aa:dd]AB[aa]CR[aa]SQ[ba]TR[ca]MA[da]SL[ab]LB[bb:x]TW[aa];B[cc];VW[]W[ii])",
    );
    expect(["A9", "B9", "C9", "D9", "A8", "B8", "E9"].map((point) => nameOf(board, point))).to.eql([
      "A9, black, dead, circle, territory of White",
      "B9, empty, square",
      "C9, empty, triangle",
      "D9, empty, cross",
      "A8, empty, selected",
      "B8, empty, x",
      undefined,
    ]);
    await press(board, "ArrowRight");
    expect([nameOf(board, "B9"), nameOf(board, "E9")]).to.eql(["B9, empty", undefined]);
    await press(board, "ArrowRight");
    expect(nameOf(board, "J1")).to.equal("J1, white, last move");
  });

  it("stays short whichever detail is 100 kB long", async () => {
    const long = ["PB", "WR", "GN", "EV", "RO", "PC", "DT", "RE", "RU", "GC", "N", "C"].map(
      (name) => `${name}[${"long ".repeat(20_000)}]`,
    );
    const board = await show(`(;SZ[9]${long.join("")};B[ee])`.repeat(2));
    find<HTMLDetailsElement>(board, "details").open = true;
    expect(board.offsetHeight).to.be.below(2000);
    expect(find(board, "option").textContent.length).to.be.below(130);
  });

  it("has no controls under a bare diagram", async () => {
    expect(find(await show("(;SZ[9]AB[ee])"), ".viewer")).to.equal(null);
  });

  it("offers each game of a collection, also after one that cannot be shown", async () => {
    const board = await show(`${RECORD}(;GM[2])(;SZ[13]GN[Third];B[aa])`, "last");
    const choose = async (selectedIndex) => {
      Object.assign(find(board, "select"), { selectedIndex }).dispatchEvent(new Event("change"));
      await board.updateComplete;
    };
    await choose(1);
    expect(alertOf(board)).to.contain("other than Go");
    await choose(2);
    expect([alertOf(board), moves(board)]).to.eql([undefined, "A13"]);
    board.lang = "de";
    await until(() => find(board, "select").ariaLabel === "Partie");
    expect(find<HTMLSelectElement>(board, "select").value).to.equal("3. Third");
  });

  it("shows a move that breaks the rules, with a warning", async () => {
    const board = await show("(;SZ[9];B[ee]\n;W[ee])", 2);
    expect([nameOf(board, "E5"), alertOf(board)]).to.eql([
      "E5, white, last move",
      "Line 2: E5 is played on a stone.",
    ]);
  });

  it("lets a visitor try moves when interactive, and keeps the record", async () => {
    const board = await mount(html`<go-board interactive sgf=${RECORD}></go-board>`);
    await play(board, "E5 A1");
    expect(moves(board)).to.equal("E5 A1");
    await press(board, "PageUp");
    await play(board, "E5 C7");
    await press(board, "PageDown");
    expect(moves(board)).to.equal("E5 C7 G3 C3");
  });

  it("opens the next record at the move that the page asked for", async () => {
    const board = await show(RECORD, 1);
    await press(board, "End");
    board.sgf = "(;SZ[5];B[aa];W[bb];B[cc])";
    await board.updateComplete;
    expect([moves(board), board.move]).to.eql(["A5", "1"]);
  });
});

describe("loading a record", () => {
  it("fetches `src` as bytes, so that its own encoding counts", async () => {
    const board = await mount(
      html`<go-board src=${urlOf("(;CA[latin1]SZ[9]C[Gr", Uint8Array.of(0xfc), "n])")}></go-board>`,
    );
    await until(() => find(board, "[part=comment]"));
    expect(find(board, "[part=comment]").textContent).to.equal("Grün");
  });

  const failures = {
    unreachable: [() => "/no-such-record.sgf", "HTTP 404"],
    unreadable: [() => urlOf("(;SZ[9]\nC[open"), "Line 2"],
    "too-large": [() => urlOf(new Uint8Array(33 * 2 ** 20)), "32 MB"],
  } as const;
  for (const [code, [url, message]] of Object.entries(failures)) {
    it(`shows and reports a record that is ${code}, and then the next one`, async () => {
      const board = await show();
      const errors = recordEvents(board, "go-error");
      Object.assign(board, { sgf: undefined, src: url() });
      await until(() => alertOf(board));
      expect(alertOf(board)).to.contain(message);
      expect(errors).to.have.length(1);
      expect(errors[0]).to.include({ code, message: alertOf(board) });
      expect(find(board, "[role=grid]").checkVisibility({ visibilityProperty: true })).to.equal(false);
      Object.assign(board, { sgf: RECORD, move: 1 });
      await board.updateComplete;
      expect([alertOf(board), moves(board)]).to.eql([undefined, "E5"]);
    });
  }

  it("explains a broken record in German", async () => {
    const board = await mount(html`<go-board lang="de" sgf="(;SZ[99])"></go-board>`);
    expect(alertOf(board)).to.contain("Zeile 1: SZ[99] ist kein Brett");
  });

  it("finishes loading when it is moved on the way", async () => {
    const board = await show();
    Object.assign(board, { sgf: undefined, src: urlOf("(;SZ[5]AB[aa])") });
    await board.updateComplete;
    board.parentElement!.append(board);
    await until(() => nameOf(board, "A5") === "A5, black");
    expect(alertOf(board)).to.equal(undefined);
  });
});
