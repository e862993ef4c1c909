import { expect } from "chai";
import { html } from "lit";
import {
  find,
  frame,
  mount,
  nameOf,
  play,
  press,
  recordEvents,
  unmountAll,
  until,
} from "../board/testing/mount.js";

afterEach(unmountAll);

const RECORD = "(;SZ[9]XY[kept];B[ee]C[Center](;W[ce];B[cc])(;W[ge]))";
const edit = (sgf = RECORD) => mount(html`<go-board editable .sgf=${sgf}></go-board>`);
const sgfOf = (board) => board.toSgf().replaceAll("\n", "");
const all = (board, selector) => [...board.shadowRoot.querySelectorAll(selector)];
const asksBeforeClosing = () => !dispatchEvent(new Event("beforeunload", { cancelable: true }));

async function click(board, name) {
  all(board, "button")
    .find((button) => (button.ariaLabel ?? button.textContent.trim()) === name)
    .click();
  await frame();
}

function bring(board, type, content) {
  const data = new DataTransfer();
  if (typeof content === "string") data.setData("text/plain", content);
  else data.items.add(content);
  const init = { bubbles: true, composed: true, cancelable: true, clipboardData: data, dataTransfer: data };
  board.focus();
  board.dispatchEvent(type === "paste" ? new ClipboardEvent(type, init) : new DragEvent(type, init));
}

describe("an editable board", () => {
  it("takes the page's keys and dropped files only if it stands alone", async () => {
    const board = await edit();
    const key = (on) => on.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
    const takesDrop = () =>
      !document.body.dispatchEvent(new DragEvent("dragover", { bubbles: true, cancelable: true }));
    key(document.body);
    expect([board.cursor.depth, takesDrop()]).to.eql([0, false]);
    board.toggleAttribute("standalone");
    key(document.body);
    key(board.parentElement.appendChild(document.createElement("input")));
    expect([board.cursor.depth, takesDrop()]).to.eql([1, true]);
  });

  it("tells its host of steps and edits, and lets it drive the cursor and edit", async () => {
    const board = await edit();
    const [steps, changes] = ["go-navigate", "go-change"].map((type) => recordEvents(board, type));
    await play(board, "E5");
    expect([steps, changes]).to.eql([[{ move: 1, node: 1 }], []]);
    board.cursor = board.cursor.to(4);
    expect(board.edit([{ type: "set", id: 4, name: "C", values: ["Host"] }])).to.equal(true);
    await frame();
    expect([nameOf(board, "G5"), find(board, "textarea").value, board.move]).to.eql([
      "G5, white, last move",
      "Host",
      2,
    ]);
    await click(board, "Undo");
    board.node = 3;
    await frame();
    expect(steps.map(({ node }) => node)).to.eql([1, 4, 3]);
    expect(changes.map(({ cause }) => cause)).to.eql(["edit", "undo"]);
    expect(sgfOf(board)).to.equal(RECORD);
  });

  it("says why an edit cannot be made, and changes nothing", async () => {
    const board = await edit();
    const changes = recordEvents(board, "go-change");
    await press(board, "Delete");
    expect(find(board, "[part=notice]").textContent).to.contain("cannot be deleted");
    await play(board, "E5 E5");
    expect(find(board, "[part=notice]").textContent).to.contain("occupied");
    expect(board.edit([{ type: "set", id: 0, name: "SZ", values: ["99"] }])).to.equal(false);
    expect([sgfOf(board), changes, asksBeforeClosing()]).to.eql([RECORD, [], false]);
  });

  it("keeps its place and history when the host hands its own SGF back", async () => {
    const board = await edit();
    board.addEventListener("go-change", () => (board.sgf = board.toSgf()));
    await play(board, "A1 A2");
    await frame();
    expect(board.shownGame.moveNumber).to.equal(2);
    await click(board, "Undo");
    await click(board, "Undo");
    expect(sgfOf(board)).to.equal(RECORD);
    board.sgf = "(;SZ[5])";
    await frame();
    expect(sgfOf(board)).to.equal("(;SZ[5])");
  });

  it("keeps the edits of each game of a collection", async () => {
    const board = await edit("(;SZ[5])(;SZ[7])");
    const games = find(board, "select[aria-label=Game]");
    for (const index of [1, 0]) {
      await play(board, "A1");
      games.selectedIndex = index;
      games.dispatchEvent(new Event("change"));
      await frame();
    }
    expect(sgfOf(board)).to.equal("(;SZ[5];B[ae])(;SZ[7];B[ag])");
    await click(board, "Undo");
    expect([sgfOf(board), asksBeforeClosing()]).to.eql(["(;SZ[5])(;SZ[7];B[ag])", true]);
  });

  it("opens what is pasted or dropped, but asks first about unsaved work, and keeps it past a broken file", async () => {
    const board = await mount(html`<go-board editable size="5"></go-board>`);
    bring(board, "paste", "(;SZ[7])");
    await until(() => nameOf(board, "G7"));
    await play(board, "A1");
    const question = () => find(board, "dialog[open]")?.textContent ?? "";
    bring(board, "drop", new File(["(;SZ[99])"], "broken.sgf"));
    await until(() => question().includes("SZ[99] is not a board"));
    bring(board, "drop", new File([RECORD], "game.sgf"));
    await until(() => question().includes("not saved"));
    await click(board, "Cancel");
    expect([sgfOf(board), asksBeforeClosing()]).to.eql(["(;SZ[7];B[ag])", true]);
    bring(board, "paste", RECORD);
    await until(question);
    await click(board, "Discard them");
    expect([sgfOf(board), asksBeforeClosing()]).to.eql([RECORD, false]);
  });

  it("names the tree's nodes, and draws only those in view", async () => {
    const passes = (count) => ";B[];W[]".repeat(count / 2);
    const board = await edit(
      `(;SZ[9];B[ee]C[Center](;W[ce]${passes(2000)})${`(;W[ge]${passes(48)})`.repeat(100)})`,
    );
    const current = () => find(board, `#${find(board, "[role=tree]").getAttribute("aria-activedescendant")}`);
    find(board, "[role=tree]").focus();
    await press(board, "ArrowRight");
    expect(current().ariaLabel).to.equal("Move 1, Black E5, Comment");
    await press(board, "ArrowRight", "ArrowUp", "End");
    await frame();
    expect(current().ariaLabel).to.equal("Move 50, White Pass");
    const [node, tree] = [current(), find(board, "[role=tree]")].map((each) => each.getBoundingClientRect());
    expect([node.left >= tree.left, node.right <= tree.right, node.bottom <= tree.bottom]).to.eql([
      true,
      true,
      true,
    ]);
    expect(all(board, "[role=treeitem]").length).to.be.within(20, 600);
  });
});
