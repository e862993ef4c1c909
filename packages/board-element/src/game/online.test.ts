import { expect } from "chai";
import { clearPage, GameDriver, until } from "./testing/game-driver.js";
import { DEAD, STAGES } from "./testing/stages.js";

describe("<go-game> in a room", () => {
  afterEach(clearPage);

  for (const [who, seats] of Object.entries({ player: ["black"], spectator: [] })) {
    it(`shows a ${who} of a running rated game only enclosed territory, at any move, without the engine`, async () => {
      const driver = await GameDriver.staged({ ...STAGES.rated, seats, moves: "A2 E5 B1 E6" });
      await driver.press("Show territory");
      await driver.says("Enclosed territory: Black 1, White 0");
      await driver.shows("A1, empty, territory of Black");
      await driver.press("To the start");
      await driver.says("Black 0, White 0");
      expect(driver.button("Review")).to.equal(undefined);
      expect(driver.engine.loads).to.equal(0);

      driver.game.happen({ type: "resign", color: "white" });
      await driver.says("Chance of winning");
    });
  }

  it("estimates in a friendly game", async () => {
    const driver = await GameDriver.staged({ room: {}, moves: "E5" });
    await driver.press("Show territory");
    await driver.hears("White leads by about 6 points. Chance of winning: White 80%.");
    await driver.shows("A9, empty, territory of White");
    await driver.press("Show territory");
    await until(() => !driver.cell("A9, empty, territory"));
  });

  it("runs the clocks by the room's time, and warns the player once as theirs gets low", async () => {
    const driver = await GameDriver.staged({ room: { ahead: 500_000 } });
    expect(driver.text(".white .clock")).to.equal("10:00");
    expect(driver.text(".black .clock")).to.match(/^1:[1-4]\d$/);
    driver.game.restage({ room: { ahead: 591_000 - (Date.now() - driver.game.events[0].at) } });
    await driver.hears("seconds left");
    const shown = driver.text(".black .clock.low");
    await until(() => driver.text(".black .clock.low") !== shown);
    expect(driver.sounds).to.eql(["low-time"]);
  });

  it("counts down while the opponent is away on their turn", async () => {
    const driver = await GameDriver.staged(STAGES.opponentAway);
    expect(driver.text()).to.match(/Momiji loses unless back in 1:\d\d/);
    driver.game.happen({ type: "presence", color: "white", connected: true });
    await until(() => !driver.text().includes("loses"));
  });

  it("shows the fallback's result, and takes no Count in the moment after the opponent's flip", async () => {
    const driver = await GameDriver.staged({
      ...STAGES.onlineMarking,
      then: STAGES.onlineMarking.then.slice(0, 2),
    });
    driver.game.happen({ type: "flip", color: "white", point: "G7" });
    await driver.game.updateComplete;
    driver.button("Count").click();
    expect(driver.game.sent).to.eql([]);
    await driver.shows("G7, black, dead, triangle");
    expect(driver.text()).to.match(
      /White leads by 43.5 points.*Without agreement in 2:\d\d ?White wins by 19.5 points/,
    );

    driver.game.happen({ type: "flip", color: "white", point: "G7" });
    await until(() => !driver.button("Count").ariaDisabled && driver.text().includes("leads by 19.5"));
    await driver.press("Count");
    expect(driver.game.sent).to.eql([{ type: "confirm", color: "black", dead: DEAD }]);
  });

  it("sends a correspondence move only once it is confirmed, and never one that was tried", async () => {
    const driver = await GameDriver.staged(STAGES.correspondence);
    expect(driver.text(".black .clock")).to.equal("2 d 22 h");
    await driver.press("Try moves");
    await driver.says("You are trying moves");
    await driver.choose("H2", "H3", "H4");
    await driver.press("Take back");
    await driver.shows("H3, white, last move");
    await driver.press("Back to the game");
    await driver.choose("H7", "H8");
    await driver.shows("H8, empty, proposed black");
    expect(driver.game.sent).to.eql([]);
    await driver.press("Send move");
    expect(driver.game.sent).to.eql([{ type: "play", point: "H8" }]);
  });

  it("brings a player back from tried moves for the marking, and from an earlier move for the result", async () => {
    const driver = await GameDriver.staged({ ...STAGES.correspondence, moves: "E5 C3 pass" });
    await driver.press("Try moves");
    await driver.says("You are trying moves");
    await driver.choose("H2");
    await driver.shows("H2, white");
    driver.game.happen({ type: "play", color: "white", point: "pass" });
    await driver.shows("H2, empty");
    expect(driver.text()).not.to.contain("You are trying moves");

    await driver.press("To the start");
    await driver.shows("E5, empty");
    driver.game.happen({ type: "resign", color: "white" });
    await driver.shows("E5, black");
  });

  for (const [moves, sent] of [
    ["E5 C3", [{ type: "play", point: "G7" }]],
    ["E5 C3 B2 B8", []],
  ] as const) {
    it(`sends ${sent.length} move after a reload at ${moves}, if one waited after E5 C3`, async () => {
      const waiting = [{ type: "play", point: "G7", after: 2 }] as const;
      await GameDriver.staged({ moves: "E5 C3", room: { connected: false, waiting: [...waiting] } });
      clearPage();
      const driver = await GameDriver.staged({ moves, room: {} });
      await driver.shows(sent.length ? "G7, black" : "B8, white");
      expect(driver.game.sent).to.eql(sent);
      clearPage();
      expect((await GameDriver.staged({ moves: "E5 C3", room: {} })).game.sent).to.eql([]);
    });
  }

  it("has the browser ask before a reload drops a line that waits for the connection", async () => {
    // Only the element's listener is called, as the test runner's page must not hear of an unloading.
    const listeners = new Map<string, EventListener>();
    const { addEventListener } = window;
    window.addEventListener = (type: string, listener: EventListener) => void listeners.set(type, listener);
    const driver = await GameDriver.staged({ room: { connected: false } });
    window.addEventListener = addEventListener;
    const asks = () => {
      const event = new Event("beforeunload", { cancelable: true });
      listeners.get("beforeunload")(event);
      return event.defaultPrevented;
    };
    expect(asks()).to.equal(false);
    driver.game.restage({ room: { connected: false, waiting: [{ type: "chat", text: "Wait" }] } });
    await until(asks);
  });

  it("keeps a player's screen awake until the game ends", async () => {
    let held = 0;
    const request = async () => (held++, { release: () => held-- });
    Object.defineProperty(navigator, "wakeLock", { value: { request }, configurable: true });
    await GameDriver.staged(STAGES.watching);
    const driver = await GameDriver.staged(STAGES.rated);
    expect(held).to.equal(1);
    await driver.press("Leave");
    await driver.press("Leave");
    await driver.says("You left the game");
    await until(() => held === 0);
    delete navigator.wakeLock;
  });

  it("asks for a refused wake lock again at the next tap, and no more once it has it", async () => {
    let asked = 0;
    const request = async () => (asked++ ? { release() {} } : Promise.reject(new Error("Not allowed")));
    Object.defineProperty(navigator, "wakeLock", { value: { request }, configurable: true });
    await GameDriver.staged(STAGES.rated);
    const counts = [asked];
    for (const type of ["pointerup", "click"]) {
      document.body.dispatchEvent(new PointerEvent(type));
      await new Promise((next) => setTimeout(next));
      counts.push(asked);
    }
    delete navigator.wakeLock;
    expect(counts).to.deep.equal([1, 2, 2]);
  });

  it("neither shows nor reads out the chat of muted people", async () => {
    const driver = await GameDriver.staged(STAGES.rated, { muted: ["b"] });
    await driver.press("Chat 1 new");
    expect(driver.text(".lines")).to.equal("Momiji Have a good game!");
    await driver.hears("Have a good game!");
    expect(driver.text("[aria-live]")).not.to.contain("You too");
  });

  it("shows a line of chat that waits for the connection", async () => {
    const driver = await GameDriver.staged(STAGES.reconnecting);
    await driver.press("Chat 2 new");
    const input = driver.find("input");
    input.value = "Still there?";
    input.dispatchEvent(new Event("input"));
    await driver.press("Send");
    expect(driver.game.sent).to.eql([{ type: "chat", text: "Still there?" }]);
    driver.game.restage({ room: { ...STAGES.reconnecting.room, waiting: driver.game.sent } });
    await driver.says("Still there? (", ".lines");
    expect(input.value).to.equal("");
  });
});
