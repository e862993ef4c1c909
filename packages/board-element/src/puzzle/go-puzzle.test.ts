import { expect } from "chai";
import { html, render } from "lit";
import { cellOf, nameOf, press, recordEvents, until } from "../board/testing/mount.js";
import { dailyPuzzleId } from "./daily.js";
import "./define.js";

/** Black has three points in a row, A9 to C9, and lives by B9. */
const THREE = "(;SZ[9]AB[ab][bb][cb][db][da]AW[ac][bc][cc][dc][ec][eb][ea]PL[B])";
const page = document.body.appendChild(document.createElement("div"));

function mount(template) {
  const events = Object.fromEntries(
    ["solved", "failed", "revealed", "error"].map((name) => [name, recordEvents(page, `go-${name}`)]),
  );
  render(template, page);
  const element = page.querySelector("go-puzzle")!;
  const find = (selector) => element.shadowRoot?.querySelector(selector);
  const message = () => find("[part=message]")?.textContent.replace(/\s+/g, " ").trim() ?? "";
  return {
    element,
    find,
    events,
    says: (words) => until(() => message().includes(words)),
    async play(point) {
      await until(() => find("go-board")?.interactive && cellOf(find("go-board"), point));
      cellOf(find("go-board"), point).click();
    },
    click: (label) =>
      [...element.shadowRoot!.querySelectorAll("button")]
        .find((button) => (button.ariaLabel ?? button.textContent).includes(label))!
        .click(),
  };
}

afterEach(() => render(null, page));

describe("go-puzzle", () => {
  it("refutes a wrong move on the board, and accepts the right one on the next try", async () => {
    const { find, play, says, click, events } = mount(html`<go-puzzle lang="en" sgf=${THREE}></go-puzzle>`);
    await play("G5");
    await until(() => find("go-board").shadowRoot.textContent.includes("highlighted region"));
    await play("A9");
    await says("The group is dead");
    expect(events.failed).to.eql([{ problem: 1, mistakes: 1 }]);
    click("Try again");
    await play("B9");
    await says("Solved!");
    expect(events.solved).to.eql([{ problem: 1, mistakes: 1 }]);
  });

  it("is solved by keyboard, and speaks the verdict", async () => {
    const { find, says } = mount(html`<go-puzzle lang="de" sgf=${THREE}></go-puzzle>`);
    await says("Rette die Gruppe");
    await until(() => cellOf(find("go-board"), "B9"));
    await press(find("go-board"), "b", "9", "Enter");
    await until(() => find("[aria-live]").textContent.includes("Gelöst!"));
  });

  it("does not count a puzzle whose solution was shown", async () => {
    const { find, play, says, click, events } = mount(html`<go-puzzle lang="en" sgf=${THREE}></go-puzzle>`);
    await says("Save the group");
    click("Show solution");
    await says("The group lives");
    expect(nameOf(find("go-board"), "B9")).to.contain("black");
    click("Try again");
    await says("Save the group");
    await play("B9");
    await says("does not count");
    expect([events.revealed.length, events.solved.length]).to.eql([1, 0]);
  });

  it("does not count a puzzle whose solution the page knows to have been shown", async () => {
    const { find, play, says, events } = mount(html`<go-puzzle lang="en" revealed sgf=${THREE}></go-puzzle>`);
    await play("B9");
    await says("does not count");
    expect([find(".good"), events.solved.length]).to.eql([null, 0]);
  });

  it("shows coordinates, as it names points, unless they are switched off", async () => {
    const { element, find, says } = mount(html`<go-puzzle lang="en" sgf=${THREE}></go-puzzle>`);
    await says("Save the group");
    await until(() => find("go-board").showsCoordinates);
    element.setAttribute("coordinates", "false");
    await until(() => !find("go-board").showsCoordinates);
  });

  it("shows a date's puzzle, and goes on with the solution after being moved", async () => {
    const { element, find, says, click, events } = mount(
      html`<go-puzzle lang="en" daily date="2026-12-21"></go-puzzle>`,
    );
    await says("marked with triangles");
    expect(find("[part=caption]").textContent).to.contain("Puzzle of the day · December 21");
    click("Show solution");
    element.parentNode!.insertBefore(element, element.nextSibling);
    await says("The group");
    expect(events.revealed).to.eql([
      { puzzle: dailyPuzzleId("2026-12-21"), date: "2026-12-21", mistakes: 0 },
    ]);
  });

  it("pages through a collection, and shows an author's comment as text", async () => {
    const sgf = `${THREE}(;SZ[9]AB[cc]AW[gg]C[<b>Find it</b>];W[aa])`;
    const { find, says, click } = mount(html`<go-puzzle lang="en" sgf=${sgf}></go-puzzle>`);
    await says("Save the group");
    click("Next problem");
    await until(() => find("[part=comment]"));
    expect(find("[part=comment]").textContent).to.equal("<b>Find it</b>");
    expect(find("[part=title]").textContent).to.contain("White to play");
  });

  for (const [code, words, template] of [
    ["no-puzzle", "no puzzle", html`<go-puzzle lang="en" sgf="(;SZ[9];B[ee];W[cc])"></go-puzzle>`],
    ["unreadable", "cannot be read", html`<go-puzzle lang="en" sgf="hello"></go-puzzle>`],
    ["unreachable", "could not be loaded", html`<go-puzzle lang="en" src="/missing.sgf"></go-puzzle>`],
    ["no-such-puzzle", "no such puzzle", html`<go-puzzle lang="en" puzzle="9-9"></go-puzzle>`],
    ["bad-date", "YYYY-MM-DD", html`<go-puzzle lang="en" daily date="2026-02-30"></go-puzzle>`],
  ] as const) {
    it(`shows and reports ${code}`, async () => {
      const { says, events } = mount(template);
      await says(words);
      expect(events.error.map((detail) => detail.code)).to.eql([code]);
    });
  }
});
