import { expect } from "chai";
import { ignoreDoubleClicks } from "./double-click.js";

describe("ignoreDoubleClicks", () => {
  let root: HTMLElement;
  let acts: string[];
  let now: number;

  beforeEach(() => {
    root = document.body.appendChild(document.createElement("div"));
    root.innerHTML = "<button>pass</button><button>count</button><button data-repeats>next</button>";
    ignoreDoubleClicks(root);
    acts = [];
    now = 0;
    for (const button of root.children) button.addEventListener("click", () => acts.push(button.textContent));
  });
  afterEach(() => root.remove());

  function fire(name: string, event: Event) {
    Object.defineProperty(event, "timeStamp", { value: now });
    return root.children[["pass", "count", "next"].indexOf(name)].dispatchEvent(event);
  }

  function press(name: string, init: PointerEventInit, meanwhile = () => {}) {
    const options = { bubbles: true, cancelable: true, pointerType: "mouse", detail: 1, ...init };
    fire(name, new PointerEvent("pointerdown", options));
    meanwhile();
    for (const type of ["pointerup", "click"]) fire(name, new PointerEvent(type, options));
  }

  function tap(name: string, after: number, clientX = 0) {
    now += after;
    press(name, { pointerType: "touch", clientX });
  }

  it("opens no list that has come under the second half of a double click or tap", () => {
    const list = root.appendChild(document.createElement("select"));
    const opens = (detail: number) => {
      const event = new MouseEvent("mousedown", { bubbles: true, cancelable: true, detail });
      Object.defineProperty(event, "timeStamp", { value: now });
      return list.dispatchEvent(event);
    };
    press("pass", {});
    expect([opens(2), opens(1)]).to.eql([false, true]);
    tap("pass", 1000);
    for (const [after, isOpened] of [
      [200, false],
      [600, true],
    ] as const) {
      now += after;
      const release = new PointerEvent("pointerup", { bubbles: true, pointerType: "touch" });
      list.dispatchEvent(Object.defineProperty(release, "timeStamp", { value: now }));
      expect(opens(1)).to.equal(isOpened);
    }
  });

  for (const [first, second, done] of [
    ["pass", "pass", ["pass"]],
    ["pass", "count", ["pass"]],
    ["pass", "next", ["pass"]],
    ["next", "next", ["next", "next"]],
  ] as const) {
    it(`takes a double click or tap on ${first} and ${second} as ${done}`, () => {
      press(first, {});
      press(second, { detail: 2 });
      expect(acts.splice(0)).to.eql(done);
      tap(first, 1000);
      tap(second, 200, 10);
      expect(acts).to.eql(done);
    });
  }

  it("takes taps that are apart in time or place, and a key after a tap", () => {
    tap("pass", 0);
    tap("pass", 600);
    tap("count", 100, 60);
    tap("count", 100, 60);
    fire("pass", new MouseEvent("click", { bubbles: true }));
    expect(acts).to.eql(["pass", "pass", "count", "pass"]);
  });

  it("drops a press on a button that became another", () => {
    press("pass", {}, () => (root.children[0].textContent = "resign"));
    expect(acts).to.eql([]);
  });

  it("lets a held Enter key repeat only what may", () => {
    const enter = (name: string, repeat: boolean) =>
      fire(name, new KeyboardEvent("keydown", { key: "Enter", repeat, cancelable: true }));
    expect([enter("pass", false), enter("pass", true), enter("next", true)]).to.eql([true, false, true]);
  });
});
