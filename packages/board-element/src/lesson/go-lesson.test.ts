import { expect } from "chai";
import "./define.js";

let lesson;
let events;

async function show(attributes) {
  lesson = document.createElement("go-lesson");
  for (const [name, value] of Object.entries({ lang: "en", ...attributes })) lesson.setAttribute(name, value);
  events = [];
  for (const type of ["go-solved", "go-failed", "go-error", "go-next", "go-move"]) {
    lesson.addEventListener(type, ({ detail }) => events.push([type, detail]));
  }
  document.body.append(lesson);
  await lesson.updateComplete;
}

const find = (selector) => lesson.shadowRoot.querySelector(selector);
const textOf = (selector) => find(selector)?.textContent.trim();

async function until(condition) {
  while (!condition()) await new Promise((later) => setTimeout(later, 20));
  await lesson.updateComplete;
}

function choose(point) {
  find("go-board").dispatchEvent(
    new CustomEvent("go-move", { detail: { point }, bubbles: true, composed: true }),
  );
}

/** Chooses points, and waits for White's answer to each. */
async function play(...points) {
  for (const point of points) {
    choose(point);
    await lesson.updateComplete;
    await until(() => find("go-board").interactive || find(".over"));
  }
}

async function press(label) {
  const buttons = [...lesson.shadowRoot.querySelectorAll("button")];
  buttons.find((button) => (button.ariaLabel ?? button.textContent.trim()).startsWith(label)).click();
  await lesson.updateComplete;
}

describe("<go-lesson>", () => {
  afterEach(() => lesson.remove());

  it("answers a wrong try on the board, says why, and lets the learner try again", async () => {
    await show({ lesson: "1" });
    await press("Step 4");
    await play("A1");
    expect(find("go-board").game.lastMove).to.deep.equal({ color: "white", point: "C2" });
    expect(textOf(".message")).to.contain("White got there first");
    await until(() => textOf("[aria-live]").includes("White got there first"));
    await press("Try again");
    await play("C2");
    expect(events).to.deep.equal([
      ["go-failed", { lesson: 1, step: 4, finished: false }],
      ["go-solved", { lesson: 1, step: 4, finished: false }],
    ]);
  });

  it("leads back to the position that its advice speaks of", async () => {
    await show({ lesson: "1" });
    await press("Step 4");
    await play("B2");
    expect(textOf(".message")).to.contain("the last empty point next to the white stone");
    await press("Try again");
    expect(find("go-board").game.position.chain("C3").liberties).to.deep.equal(["C2"]);
  });

  it("goes on after the steps that were solved before, and starts the next lesson afresh", async () => {
    await show({ lesson: "3", solved: "1 2 4 9" });
    await play("E4");
    expect(events).to.deep.equal([["go-solved", { lesson: 3, step: 3, finished: true }]]);
    await press("Next lesson");
    expect([find(".steps .solved"), find("[aria-current]").ariaLabel]).to.deep.equal([null, "Step 1"]);
  });

  it("takes a ladder back only to where it went wrong", async () => {
    await show({ lesson: "6" });
    await press("Step 2");
    await play("E6", "D4", "A1");
    await press("Try again");
    expect(find("go-board").game.moveNumber).to.equal(4);
    await press("Hint");
    expect(find("go-board").marks).to.deep.include({ point: "F5", type: "good" });
    expect(find("go-board").coordinates).to.equal(true);
  });

  it("takes no second move before White has answered, and drops the answer when the step changes", async () => {
    await show({});
    choose("A1");
    choose("A2");
    await lesson.updateComplete;
    expect(find("go-board").game.moveNumber).to.equal(1);
    await press("Step 5");
    await play("A1");
    expect(find("go-board").game.moves.map(({ point }) => point)).to.deep.equal(["A1", "D3"]);
  });

  it("is finished only when no step was skipped, and then turns to the next lesson", async () => {
    await show({ lesson: "3" });
    await press("Step 2");
    for (const point of ["C1", "E4", "A5", "C3"]) {
      await play(point);
      await press("Next");
    }
    expect(events.map(([type, { step, finished }]) => [type, step, finished]).slice(2)).to.deep.equal([
      ["go-solved", 4, false],
      ["go-solved", 1, true],
      ["go-next", undefined, undefined],
    ]);
    expect(textOf("h2")).to.equal("Ko");
  });

  it("changes its language in the middle of a task", async () => {
    await show({ lesson: "2" });
    await play("A3");
    lesson.lang = "de";
    await until(() => textOf("h2") === "Ketten");
    expect(textOf(".message")).to.equal("Ja. Noch 3 zu finden.");
  });

  for (const value of ["0", "8", "1.5", "ko"]) {
    it(`says that there is no lesson ${value}, and recovers`, async () => {
      await show({ lesson: value });
      expect(events).to.have.length(1);
      expect(events[0][1]).to.include({ code: "no-such-lesson", message: textOf("[role=alert]") });
      lesson.lesson = 5;
      await lesson.updateComplete;
      expect(textOf("h2")).to.equal("Two eyes");
    });
  }
});
