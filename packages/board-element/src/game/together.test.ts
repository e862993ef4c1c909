import { expect } from "chai";
import { clearPage, GameDriver, until } from "./testing/game-driver.js";
import { DEAD, STAGES, WHOLE_GAME } from "./testing/stages.js";

describe("<go-game> for two at one device", () => {
  afterEach(clearPage);

  it("takes turns, reports moves and says why one is refused", async () => {
    const driver = await new GameDriver({}).seated();
    await driver.choose("A2", "E5", "B1", "E5");
    await driver.notices("already a stone");
    await driver.choose("A1");
    await driver.notices("Suicide");
    expect(driver.detailsOf("go-move").map(({ color, point }) => `${color} ${point}`)).to.eql([
      "black A2",
      "white E5",
      "black B1",
    ]);
    await driver.hears("White to play");
    expect(driver.engine.loads).to.equal(0);
  });

  it("flies captured stones to the capturer's lid, which counts them as they land", async () => {
    const driver = await GameDriver.at({ moves: "A2 A1" });
    await driver.choose("B1");
    const stone = driver.find(".sky go-stone");
    expect(stone.getAttribute("color")).to.equal("white");
    expect(driver.text(".player.black .captures b")).to.equal("0");
    stone.getAnimations()[0].finish();
    const [landed, lid] = [stone, driver.find(".player.black .lid")].map((each) =>
      each.getBoundingClientRect(),
    );
    expect(landed.x).to.be.within(lid.left, lid.right);
    expect(landed.y).to.be.within(lid.top, lid.bottom);
    await driver.says("1", ".player.black .captures b");
    expect(driver.find(".sky go-stone")).to.equal(null);
    expect(driver.sounds).to.eql(["stone", "capture"]);
  });

  it("steps back by list, arrows and keys, and takes no move there", async () => {
    const driver = await GameDriver.at({ moves: "E5 C3 G7 C7" });
    await driver.press("2 C3");
    await driver.shows("G7, empty");
    driver
      .find(".status")
      .dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", bubbles: true, composed: true }));
    await driver.says("Move 1 of 4");
    await driver.choose("A1");
    await driver.press("Back to the game");
    await driver.shows("C7, white");
    expect(driver.detailsOf("go-change")).to.eql([]);
  });

  for (const width of [360, 780]) {
    it(`keeps the current move of a long game in focus and in sight, at ${width} px`, async () => {
      const moves = [1, 2, 3, 4, 5, 6, 7].flatMap((row) => [..."ABCDEFGHJ"].map((column) => column + row));
      const driver = await GameDriver.at({ moves: moves.join(" ") });
      driver.page.style.width = `${width}px`;
      const isInSight = () => {
        const [move, list] = [".moves :focus", ".moves"].map((each) =>
          driver.find(each).getBoundingClientRect(),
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
      await driver.press("13 D2");
      await driver.says("Move 13 of 63");
      for (const [key, name] of [
        ["ArrowLeft", "12 C2"],
        ["End", "63 J7"],
        ["ArrowLeft", "62 H7"],
      ]) {
        driver
          .find(".moves :focus")
          .dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, composed: true }));
        await driver.says(name, '.moves [aria-current="true"]:focus');
        await until(isInSight);
        expect(
          driver.find(".moves").querySelectorAll('[tabindex="0"], [aria-current="true"]'),
        ).to.have.length(1);
      }
    });
  }

  it("counts the proposed marking once both have pressed Count, and a flip withdraws that", async () => {
    const driver = await GameDriver.at({ moves: WHOLE_GAME.replace(/ pass$/, "") });
    driver.engine.dead = DEAD;
    await driver.press("Pass");
    await driver.shows("F5, white, dead");
    await driver.press("Count: Black");
    await driver.choose("F5");
    await driver.hears("The stone at F5 is marked alive");
    await driver.choose("F5");
    await driver.press("Count: White");
    await driver.says("White has pressed Count");
    await driver.press("Count: Black");
    await driver.says("White wins By 19.5 points");
    expect(driver.detailsOf("go-end").map(({ winner }) => winner)).to.eql(["white"]);
    await driver.press("Review");
    expect((await until(() => driver.find("go-review"))).sgf).to.contain("RE[W+19.5]");
    await driver.press("Back to the game");
    await driver.says("White wins");
  });

  it("can mark without an engine, and counts strictly after a Resume", async () => {
    const driver = await GameDriver.at({ ...STAGES.resumed, computer: undefined });
    driver.engine.broken = true;
    for (let passes = 0; passes < 2; passes++) {
      await driver.press("Pass");
      await driver.press("Pass anyway");
    }
    await driver.press("Strict count");
    expect(driver.button("Resume")).to.equal(undefined);
    driver.find("[role=alertdialog] .primary").click();
    await driver.says("The count was strict");
  });

  it("asks who resigns, and gives the focus back if nobody does", async () => {
    const driver = await GameDriver.at({ moves: "E5" });
    await driver.press("Resign");
    expect(driver.game.shadowRoot.activeElement).to.equal(driver.button("Cancel"));
    await driver.press("Cancel");
    expect(driver.game.shadowRoot.activeElement).to.equal(driver.button("Resign"));
    await driver.press("Resign");
    await driver.press("Black resigns");
    await driver.says("White wins Black resigned");
    expect(driver.game.shadowRoot.activeElement).to.equal(driver.find(".status"));
    await driver.press("New game");
    await driver.shows("E5, empty");
  });

  it("goes on when it is moved, or handed an earlier report of the same game", async () => {
    const driver = await new GameDriver({ size: 13, handicap: 2 }).seated();
    await driver.choose("G7", "C3");
    driver.game.saved = driver.detailsOf("go-change")[1];
    driver.page.append(document.createElement("hr"), driver.game);
    await driver.game.updateComplete;

    await driver.choose("L11");
    await driver.shows("L11, white");
    expect(driver.cell("C3, black")).to.exist;
  });

  describe("with a clock", () => {
    const realNow = Date.now;
    let now: number;
    let misset: number;
    const pass = (seconds: number) => (now += seconds * 1000);
    function setHidden(hidden: boolean) {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }
    beforeEach(() => {
      now = realNow();
      misset = 0;
      Date.now = () => now + misset;
      performance.now = () => now - performance.timeOrigin;
    });
    afterEach(() => {
      Date.now = realNow;
      delete (performance as { now?: unknown }).now;
      delete (document as { hidden?: boolean }).hidden;
    });

    it("starts with the first move, counts a period's last seconds, and ends the game on time", async () => {
      const driver = await new GameDriver({ time: "1+2x20", komi: 0 }).seated();
      pass(3600);
      await driver.choose("E5");
      await driver.says("1:00+2×20", ".black .clock");
      pass(81);
      await driver.hears("Byo-yomi: last period.");
      pass(16);
      await driver.says("0:031×20", ".white .clock.low");
      await until(() => driver.text("[aria-live]").endsWith("3"));
      expect(driver.sounds.filter((name) => name !== "stone")).to.eql(["low-time", "countdown"]);
      pass(4);
      await driver.choose("C3");
      await driver.says("White ran out of time");
    });

    for (const hours of [1, -1]) {
      it(`charges and credits nobody when the device's clock is set by ${hours} h, and put right again`, async () => {
        const driver = await new GameDriver({ time: "5+0" }).seated();
        await driver.choose("E5");
        pass(10);
        misset = hours * 3_600_000;
        await driver.choose("C3");
        pass(20);
        setHidden(true);
        setHidden(false);
        misset = 0;
        pass(10);
        await driver.says("4:30", ".black .clock");
        await driver.choose("G7");
        pass(5);
        await driver.says("4:45", ".white .clock");
      });
    }

    it("stands still while the page is hidden or closed", async () => {
      const first = await new GameDriver({ time: "5+0" }).seated();
      await first.choose("E5");
      pass(20);
      setHidden(true);
      pass(3600);
      const saved = first.detailsOf("go-change").at(-1);
      expect(saved.stoppedAt).to.equal(now - 3_600_000);
      clearPage();
      setHidden(false);
      const second = await new GameDriver({ saved }).seated();
      pass(10);
      await second.says("4:30", ".white .clock");
    });
  });

  for (const [properties, code] of [
    [{ size: 42 }, "bad-size"],
    [{ size: NaN }, "bad-size"],
    [{ opponent: "god" }, "bad-opponent"],
    [{ opponent: "40k" }, "bad-opponent"],
    [{ color: "red" }, "bad-color"],
    [{ handicap: 6 }, "bad-handicap"],
    [{ komi: 0.3 }, "bad-komi"],
    [{ time: "soon" }, "bad-time"],
    [{ time: "5+3x2" }, "bad-time"],
    [{ time: "5+3", opponent: "easy" }, "bad-time"],
    [{ live: "javascript:/game/x" }, "bad-address"],
    [{ saved: { version: 2 } }, "newer"],
    [{ saved: { version: 1, events: [{ type: "played" }] } }, "unreadable"],
  ]) {
    it(`refuses ${JSON.stringify(properties)} as ${code}`, async () => {
      const driver = new GameDriver(properties);
      const error = await until(() => driver.detailsOf("go-error")[0]);
      expect(error.code).to.equal(code);
      await driver.says(error.message, "[part=message]");
      expect(driver.detailsOf("go-change")).to.eql([]);
    });
  }
});
