import { Game, Position } from "@hinoki-go/rules";
import { ContextProvider } from "@lit/context";
import { expect } from "chai";
import { html } from "lit";
import { coordinatesContext, languageContext, soundContext, themeContext } from "../context/contexts.js";
import { define } from "../element/define.js";
import { GoBoard } from "./go-board.js";
import {
  cellOf,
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
} from "./testing/mount.js";

afterEach(unmountAll);

const KO = "D5 E5 E6 F6 E4 F4 B8 G5 F5";
const playable = () => mount(html`<go-board size="9" interactive></go-board>`);
const cellCount = (board) => board.shadowRoot.querySelectorAll("[role=row] > [role=gridcell]").length;

describe("a board on its own", () => {
  it("plays by the rules, in turn, and reports each move", async () => {
    const board = await playable();
    const moves = recordEvents(board.parentElement!, "go-move");
    await play(board, "A2 A1 B1");
    expect(moves).to.eql([
      { color: "black", point: "A2" },
      { color: "white", point: "A1" },
      { color: "black", point: "B1" },
    ]);
    expect([nameOf(board, "A1"), nameOf(board, "B1")]).to.eql(["A1, empty", "B1, black, last move"]);
    expect(board.shownGame.captures.black).to.equal(1);
  });

  for (const [moves, point, reason] of [
    ["E5", "E5", "occupied"],
    ["A2 E5 B1", "A1", "Suicide"],
    [KO, "E5", "Ko"],
  ]) {
    it(`refuses a move and says why: ${reason}`, async () => {
      const board = await playable();
      await play(board, moves);
      const [before, reported] = [board.shownGame, recordEvents(board, "go-move")];
      await play(board, point);
      expect(board.shownGame).to.equal(before);
      expect(reported).to.eql([]);
      expect(find(board, "[part=notice]").textContent).to.contain(reason);
      expect(await spoken(board)).to.contain(reason);
    });
  }

  it("takes a refusal away once the position changes", async () => {
    const board = await playable();
    await play(board, "E5 E5");
    expect(find(board, "[part=notice]")).to.exist;
    board.game = board.shownGame.previous;
    await board.updateComplete;
    expect(find(board, "[part=notice]")).to.equal(null);
  });

  it("names the point that ko bars, until it is free again", async () => {
    const board = await playable();
    await play(board, KO);
    expect(nameOf(board, "E5")).to.equal("E5, empty, ko");
    await play(board, "A1 J1");
    expect(nameOf(board, "E5")).to.equal("E5, empty");
  });

  it("does not play a move that a listener cancels, nor any unless interactive", async () => {
    const board = await playable();
    board.addEventListener("go-move", (event) => event.preventDefault(), { once: true });
    await play(board, "E5");
    board.interactive = false;
    await play(board, "E5");
    expect(board.shownGame.moveNumber).to.equal(0);
  });

  for (const [size, cells, corner] of [
    ["", 361, "T19"],
    ["25", 625, "Z25"],
    ["5x3", 15, "E3"],
    ["1", 1, "A1"],
  ]) {
    it(`has ${cells} square cells for the size "${size}"`, async () => {
      const board = await mount(html`<go-board size=${size}></go-board>`);
      const { width, height } = board.pointRect(corner as string)!;
      expect(cellCount(board)).to.equal(cells);
      expect(width).to.be.closeTo(height, 0.1);
    });
  }

  it("says so when there is no such size, and recovers", async () => {
    const board = await playable();
    const errors = recordEvents(board, "go-error");
    for (const size of ["26", "0", "nine", "9.5", "9x9x9"]) {
      board.size = size;
      await board.updateComplete;
      expect(find(board, "[role=alert]").textContent).to.contain("1 to 25");
    }
    expect(errors).to.have.length(5);
    board.size = 13;
    await board.updateComplete;
    expect([find(board, "[role=alert]"), cellCount(board)]).to.eql([null, 169]);
  });

  it("can be defined twice", () => {
    define("go-board", class extends HTMLElement {});
    expect(customElements.get("go-board")).to.equal(GoBoard);
  });
});

describe("a board with an owner", () => {
  const position = Position.empty(19).edit({ black: ["B2"], white: ["C2"] });

  it("reports any point, and changes nothing itself", async () => {
    const board = await mount(
      html`<go-board interactive .position=${position} .toPlay=${"white"}></go-board>`,
    );
    const moves = recordEvents(board, "go-move");
    await play(board, "B2 D4");
    expect(moves).to.eql([
      { color: "white", point: "B2" },
      { color: "white", point: "D4" },
    ]);
    expect(nameOf(board, "D4")).to.equal("D4, empty");
  });

  it("names all that it shows, and ignores points that it does not have", async () => {
    const board = await mount(html`<go-board .position=${position}></go-board>`);
    Object.assign(board, {
      dead: ["B2", "Z99"],
      ownership: { B2: -1, A1: 0.2, nowhere: 1 },
      marks: [
        { point: "C2", type: "triangle" },
        { point: "C2", type: "label", text: "a" },
        { point: "", type: "circle" },
      ],
      region: ["D1"],
      variation: [
        { color: "black", point: "E1" },
        { color: "white", point: "pass" },
        { color: "black", point: "F1" },
      ],
    });
    await board.updateComplete;
    expect(["B2", "C2", "A1", "D1", "F1"].map((point) => nameOf(board, point))).to.eql([
      "B2, black, dead, territory of White",
      "C2, white, triangle, a",
      "A1, empty",
      "D1, empty, in the region",
      "F1, empty, proposed black, 3",
    ]);
  });

  it("crops to a view", async () => {
    const board = await mount(html`<go-board view="A1 F4" .position=${position}></go-board>`);
    expect(cellCount(board)).to.equal(24);
    expect(board.pointRect("G1")).to.equal(undefined);
    expect(board.pointRect("A4")!.top).to.be.below(board.pointRect("A1")!.top);
  });
});

describe("the keyboard", () => {
  it("has one tab stop, which the arrows move and the edges stop", async () => {
    const board = await playable();
    await press(board, "ArrowUp", "ArrowLeft");
    expect(focused(board)).to.equal("D6");
    await press(board, "End", "ArrowRight", "Enter");
    expect(nameOf(board, "J6")).to.contain("black");
    expect([...board.shadowRoot!.querySelectorAll("[tabindex='0']")]).to.eql([cellOf(board, "J6")]);
  });

  it("plays a typed point, and refuses one that is not on the board", async () => {
    const board = await mount(html`<go-board size="13" interactive></go-board>`);
    await press(board, "d", "1", "2", "Enter", "c", "1", "4", "Enter");
    expect(await spoken(board)).to.equal("There is no point C14.");
    await press(board, "c", "1", "4", "Backspace", "Enter");
    expect(board.shownGame.moves.map(({ point }) => point)).to.eql(["D12", "C1"]);
  });

  it("tells a chain's liberties", async () => {
    const board = await playable();
    await play(board, "A1 A2 B1");
    await press(board, "a", "1", "?");
    expect(await spoken(board)).to.equal("Black, 2 stones, 2 liberties: B2, C1.");
  });

  it("leaves other keys to the page, and after a click the arrows to an owner that steps", async () => {
    const board = await mount(
      html`<go-board stepping interactive .game=${Game.start({ size: 9 })}></go-board>`,
    );
    expect([await press(board, "Tab"), await press(board, "Escape"), await press(board, "ArrowLeft")]).to.eql(
      [false, false, true],
    );
    cellOf(board, "C3").dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
    expect(await press(board, "ArrowLeft")).to.equal(false);
  });
});

describe("announcements and sounds", () => {
  it("tell of moves, atari, captures and passes", async () => {
    const sounds: unknown[] = [];
    const initialValue = { play: (...sound) => void sounds.push(sound) };
    const board = await mount(html`<go-board size="9" interactive></go-board>`, (container) => {
      new ContextProvider(container, { context: soundContext, initialValue });
    });
    await play(board, "E5 A1 A2");
    expect(await spoken(board)).to.equal("Black A2. White is in atari at A1, 1 stone.");
    await play(board, "J9 B1");
    expect(await spoken(board)).to.equal("Black B1. Captures 1 stone.");
    expect(sounds.slice(4)).to.eql([["stone"], ["capture", 1]]);
    const captured = board.shownGame;
    board.game = captured.play("pass");
    await board.updateComplete;
    expect(await spoken(board)).to.equal("White passes.");
    board.game = captured.previous;
    await board.updateComplete;
    expect([await spoken(board), sounds.length]).to.eql(["White J9.", 6]);
  });

  it("do not take the arrival of a record for a move", async () => {
    const board = await mount(html`<go-board move="1" sgf="(;B[dd])"></go-board>`);
    expect([nameOf(board, "D16"), await spoken(board)]).to.eql(["D16, black, last move", undefined]);
  });

  it("stay silent on a quiet board", async () => {
    const board = await mount(html`<go-board size="9" interactive quiet></go-board>`);
    await play(board, "E5");
    expect(await spoken(board)).to.equal(undefined);
  });
});

describe("language, theme and coordinates", () => {
  it("takes the language from its attribute, then the context, then the page", async () => {
    let provider;
    const board = await mount(
      html`<p lang="de-AT"><go-board size="9" lang="fr"></go-board></p>`,
      (container) => {
        provider = new ContextProvider(container, { context: languageContext });
      },
    );
    expect(nameOf(board, "A1")).to.equal("A1, leer");
    provider.setValue("en");
    await until(() => nameOf(board, "A1") === "A1, empty");
    board.lang = "de";
    await until(() => nameOf(board, "A1") === "A1, leer");
    expect(find(board, ".frame").lang).to.equal("de");
  });

  it("follows the context unless its own attributes say otherwise", async () => {
    const board = await mount(html`<go-board size="9"></go-board>`, (container) => {
      new ContextProvider(container, { context: themeContext, initialValue: "moon-garden" });
      new ContextProvider(container, { context: coordinatesContext, initialValue: true });
    });
    const look = () => [
      getComputedStyle(find(board, ".board")).backgroundColor,
      board.pointRect("A1")!.width,
    ];
    const [hinoki, narrow] = look();
    board.setAttribute("theme", "teahouse");
    board.setAttribute("coordinates", "false");
    await board.updateComplete;
    expect(look()[0]).not.to.equal(hinoki);
    expect(look()[1]).to.be.above(narrow as number);
  });

  it("keeps A1 on the left in right-to-left text", async () => {
    const board = await mount(html`<p dir="rtl"><go-board size="9"></go-board></p>`);
    expect(board.pointRect("A1")!.left).to.be.below(board.pointRect("B1")!.left);
  });
});
