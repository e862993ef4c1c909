import { expect } from "chai";
import { loadOnFirstUse } from "./first-use.js";

const settled = () => new Promise((done) => setTimeout(done));

function watchFor(name: string, load = () => Promise.resolve()) {
  const calls = { count: 0 };
  loadOnFirstUse({ [name]: () => (calls.count++, load()) });
  return calls;
}

function add(markup: string) {
  const container = document.body.appendChild(document.createElement("div"));
  container.innerHTML = markup;
  return container;
}

describe("loading on first use", () => {
  it("loads nothing until an element appears, and then once", async () => {
    const calls = watchFor("later-one");
    await settled();
    expect(calls.count).to.equal(0);
    add("<p><later-one></later-one><later-one></later-one></p>");
    await settled();
    expect(calls.count).to.equal(1);
  });

  it("finds an element that is added to a shadow root", async () => {
    const root = add("").attachShadow({ mode: "open" });
    const calls = watchFor("shadowed-one");
    root.innerHTML = "<shadowed-one></shadowed-one>";
    await settled();
    expect(calls.count).to.equal(1);
  });

  it("finds an element inside another author's, which is defined later", async () => {
    add("<their-element></their-element>");
    const calls = watchFor("nested-one");
    class Theirs extends HTMLElement {
      connectedCallback() {
        this.attachShadow({ mode: "open" }).innerHTML = "<nested-one></nested-one>";
      }
    }
    customElements.define("their-element", Theirs);
    await settled();
    expect(calls.count).to.equal(1);
  });

  it("keeps a board's space while it loads", () => {
    const board = add("<go-board></go-board>").firstElementChild!;
    watchFor("go-board", () => new Promise(() => {}));
    expect(board.getBoundingClientRect()).to.include({ width: 600, height: 600 });
  });

  it("says so when the code cannot be loaded", async () => {
    const container = add("<p lang='de'><lost-one></lost-one></p>");
    const reported = new Promise<CustomEvent>((resolve) => container.addEventListener("go-error", resolve));
    watchFor("lost-one", () => Promise.reject(new Error("offline")));
    expect((await reported).detail.code).to.equal("unreachable");
    expect(container.textContent).to.contain("nicht geladen");
  });
});
