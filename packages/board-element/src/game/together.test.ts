import { expect } from "chai";
import { clearPage, Sitter, until } from "./testing/sitter.js";
import { DEAD, STAGES, WHOLE_GAME } from "./testing/stages.js";

describe("<go-game> for two at one device", () => {
  afterEach(clearPage);

  it("takes turns, reports moves and says why one is refused", async () => {
    const sitter = await new Sitter({}).seated();
    await sitter.choose("A2", "E5", "B1", "E5");
    await sitter.notices("already a stone");
    await sitter.choose("A1");
    await sitter.notices("Suicide");
    expect(sitter.detailsOf("go-move").map(({ color, point }) => `${color} ${point}`)).to.eql([
      "black A2",
      "white E5",
      "black B1",
    ]);
    await sitter.hears("White to play");
    expect(sitter.engine.loads).to.equal(0);
  });

  it("flies captured stones to the capturer's lid, which counts them as they land", async () => {
    const sitter = await Sitter.at({ moves: "A2 A1" });
    await sitter.choose("B1");
    const stone = sitter.find(".sky go-stone");
    expect(stone.getAttribute("color")).to.equal("white");
    expect(sitter.text(".player.black .captures b")).to.equal("0");
    stone.getAnimations()[0].finish();
    const [landed, lid] = [stone, sitter.find(".player.black .lid")].map((each) =>
      each.getBoundingClientRect(),
    );
    expect(landed.x).to.be.within(lid.left, lid.right);
    expect(landed.y).to.be.within(lid.top, lid.bottom);
    await sitter.says("1", ".player.black .captures b");
    expect(sitter.find(".sky go-stone")).to.equal(null);
    expect(sitter.sounds).to.eql(["stone", "capture"]);
  });

  it("steps back by list, arrows and keys, and takes no move there", async () => {
    const sitter = await Sitter.at({ moves: "E5 C3 G7 C7" });
    await sitter.press("2 C3");
    await sitter.shows("G7, empty");
    sitter
      .find(".status")
      .dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", bubbles: true, composed: true }));
    await sitter.says("Move 1 of 4");
    await sitter.choose("A1");
    await sitter.press("Back to the game");
    await sitter.shows("C7, white");
    expect(sitter.detailsOf("go-change")).to.eql([]);
  });

  for (const width of [360, 780]) {
    it(`keeps the current move of a long game in focus and in sight, at ${width} px`, async () => {
      const moves = [1, 2, 3, 4, 5, 6, 7].flatMap((row) => [..."ABCDEFGHJ"].map((column) => column + row));
      const sitter = await Sitter.at({ moves: moves.join(" ") });
      sitter.page.style.width = `${width}px`;
      const isInSight = () => {
        const [move, list] = [".moves :focus", ".moves"].map((each) =>
          sitter.find(each).getBoundingClientRect(),
        );
        return (
          Math.min(
            move.left - list.left,
            move.top - list.top,
            list.right - move.right,
            list.bottom - move.bottom,
          ) > -1
        );
      };
      await sitter.press("13 D2");
      await sitter.says("Move 13 of 63");
      for (const [key, name] of [
        ["ArrowLeft", "12 C2"],
        ["End", "63 J7"],
        ["ArrowLeft", "62 H7"],
      ]) {
        sitter
          .find(".moves :focus")
          .dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, composed: true }));
        await sitter.says(name, '.moves [aria-current="true"]:focus');
        await until(isInSight);
        expect(
          sitter.find(".moves").querySelectorAll('[tabindex="0"], [aria-current="true"]'),
        ).to.have.length(1);
      }
    });
  }

  it("counts the proposed marking once both have pressed Count, and a flip withdraws that", async () => {
    const sitter = await Sitter.at({ moves: WHOLE_GAME.replace(/ pass$/, "") });
    sitter.engine.dead = DEAD;
    await sitter.press("Pass");
    await sitter.shows("F5, white, dead");
    await sitter.press("Count: Black");
    await sitter.choose("F5");
    await sitter.hears("The stone at F5 is marked alive");
    await sitter.choose("F5");
    await sitter.press("Count: White");
    await sitter.says("White has pressed Count");
    await sitter.press("Count: Black");
    await sitter.says("White wins By 19.5 points");
    expect(sitter.detailsOf("go-end").map(({ winner }) => winner)).to.eql(["white"]);
    await sitter.press("Review");
    expect((await until(() => sitter.find("go-review"))).sgf).to.contain("RE[W+19.5]");
    await sitter.press("Back to the game");
    await sitter.says("White wins");
  });

  it("can mark without an engine, and counts strictly after a Resume", async () => {
    const sitter = await Sitter.at({ ...STAGES.resumed, computer: undefined });
    sitter.engine.broken = true;
    for (let passes = 0; passes < 2; passes++) {
      await sitter.press("Pass");
      await sitter.press("Pass anyway");
    }
    await sitter.press("Strict count");
    expect(sitter.button("Resume")).to.equal(undefined);
    sitter.find("[role=alertdialog] .primary").click();
    await sitter.says("The count was strict");
  });

  it("asks who resigns, and gives the focus back if nobody does", async () => {
    const sitter = await Sitter.at({ moves: "E5" });
    await sitter.press("Resign");
    expect(sitter.game.shadowRoot.activeElement).to.equal(sitter.button("Cancel"));
    await sitter.press("Cancel");
    expect(sitter.game.shadowRoot.activeElement).to.equal(sitter.button("Resign"));
    await sitter.press("Resign");
    await sitter.press("Black resigns");
    await sitter.says("White wins Black resigned");
    expect(sitter.game.shadowRoot.activeElement).to.equal(sitter.find(".status"));
    await sitter.press("New game");
    await sitter.shows("E5, empty");
  });

  it("goes on when it is moved, or handed an earlier report of the same game", async () => {
    const sitter = await new Sitter({ size: 13, handicap: 2 }).seated();
    await sitter.choose("G7", "C3");
    sitter.game.saved = sitter.detailsOf("go-change")[1];
    sitter.page.append(document.createElement("hr"), sitter.game);
    await sitter.game.updateComplete;

    await sitter.choose("L11");
    await sitter.shows("L11, white");
    expect(sitter.cell("C3, black")).to.exist;
  });

  for (const [properties, code] of [
    [{ size: 42 }, "bad-size"],
    [{ size: NaN }, "bad-size"],
    [{ opponent: "god" }, "bad-opponent"],
    [{ color: "red" }, "bad-color"],
    [{ handicap: 6 }, "bad-handicap"],
    [{ komi: 0.3 }, "bad-komi"],
    [{ live: "javascript:/game/x" }, "bad-address"],
    [{ saved: { version: 2 } }, "newer"],
    [{ saved: { version: 1, events: [{ type: "played" }] } }, "unreadable"],
  ]) {
    it(`refuses ${JSON.stringify(properties)} as ${code}`, async () => {
      const sitter = new Sitter(properties);
      const error = await until(() => sitter.detailsOf("go-error")[0]);
      expect(error.code).to.equal(code);
      await sitter.says(error.message, "[part=message]");
      expect(sitter.detailsOf("go-change")).to.eql([]);
    });
  }
});
