import { expect } from "chai";
import { clearPage, Sitter, until } from "./testing/sitter.js";
import { DEAD, STAGES } from "./testing/stages.js";

describe("<go-game> in a room", () => {
  afterEach(clearPage);

  for (const [who, seats] of Object.entries({ player: ["black"], spectator: [] })) {
    it(`shows a ${who} of a running rated game only enclosed territory, at any move, without the engine`, async () => {
      const sitter = await Sitter.staged({ ...STAGES.rated, seats, moves: "A2 E5 B1 E6" });
      await sitter.press("Show territory");
      await sitter.says("Enclosed territory: Black 1, White 0");
      await sitter.shows("A1, empty, territory of Black");
      await sitter.press("To the start");
      await sitter.says("Black 0, White 0");
      expect(sitter.button("Review")).to.equal(undefined);
      expect(sitter.engine.loads).to.equal(0);

      sitter.game.happen({ type: "resign", color: "white" });
      await sitter.says("Chance of winning");
    });
  }

  it("estimates in a friendly game", async () => {
    const sitter = await Sitter.staged({ room: {}, moves: "E5" });
    await sitter.press("Show territory");
    await sitter.hears("White leads by about 6 points. Chance of winning: White 80%.");
    await sitter.shows("A9, empty, territory of White");
    await sitter.press("Show territory");
    await until(() => !sitter.cell("A9, empty, territory"));
  });

  it("runs the clocks by the room's time, and warns the player once as theirs gets low", async () => {
    const sitter = await Sitter.staged({ room: { ahead: 500_000 } });
    expect(sitter.text(".white .clock")).to.equal("10:00");
    expect(sitter.text(".black .clock")).to.match(/^1:[1-4]\d$/);
    sitter.game.restage({ room: { ahead: 591_000 - (Date.now() - sitter.game.events[0].at) } });
    await sitter.hears("seconds left");
    const shown = sitter.text(".black .clock.low");
    await until(() => sitter.text(".black .clock.low") !== shown);
    expect(sitter.sounds).to.eql(["low-time"]);
  });

  it("counts down while the opponent is away on their turn", async () => {
    const sitter = await Sitter.staged(STAGES.opponentAway);
    expect(sitter.text()).to.match(/Momiji loses unless back in 1:\d\d/);
    sitter.game.happen({ type: "presence", color: "white", connected: true });
    await until(() => !sitter.text().includes("loses"));
  });

  it("shows the fallback's result, and takes no Count in the moment after the opponent's flip", async () => {
    const sitter = await Sitter.staged({
      ...STAGES.onlineMarking,
      then: STAGES.onlineMarking.then.slice(0, 2),
    });
    sitter.game.happen({ type: "flip", color: "white", point: "G7" });
    await sitter.game.updateComplete;
    sitter.button("Count").click();
    expect(sitter.game.sent).to.eql([]);
    await sitter.shows("G7, black, dead, triangle");
    expect(sitter.text()).to.match(
      /White leads by 43.5 points.*Without agreement in 2:\d\d ?White wins by 19.5 points/,
    );

    sitter.game.happen({ type: "flip", color: "white", point: "G7" });
    await until(() => !sitter.button("Count").ariaDisabled && sitter.text().includes("leads by 19.5"));
    await sitter.press("Count");
    expect(sitter.game.sent).to.eql([{ type: "confirm", color: "black", dead: DEAD }]);
  });

  it("sends a correspondence move only once it is confirmed, and never one that was tried", async () => {
    const sitter = await Sitter.staged(STAGES.correspondence);
    expect(sitter.text(".black .clock")).to.equal("2 d 22 h");
    await sitter.press("Try moves");
    await sitter.choose("H2", "H3", "H4");
    await sitter.press("Take back");
    await sitter.shows("H3, white, last move");
    await sitter.press("Back to the game");
    await sitter.choose("H7", "H8");
    await sitter.shows("H8, empty, proposed black");
    expect(sitter.game.sent).to.eql([]);
    await sitter.press("Send move");
    expect(sitter.game.sent).to.eql([{ type: "play", point: "H8" }]);
  });

  it("keeps a player's screen awake until the game ends", async () => {
    let held = 0;
    const request = async () => (held++, { release: () => held-- });
    Object.defineProperty(navigator, "wakeLock", { value: { request }, configurable: true });
    await Sitter.staged(STAGES.watching);
    const sitter = await Sitter.staged(STAGES.rated);
    expect(held).to.equal(1);
    await sitter.press("Leave");
    await sitter.press("Leave");
    await sitter.says("You left the game");
    await until(() => held === 0);
    delete navigator.wakeLock;
  });

  it("neither shows nor reads out the chat of muted people", async () => {
    const sitter = await Sitter.staged(STAGES.rated, { muted: ["b"] });
    await sitter.press("Chat 1 new");
    expect(sitter.text(".lines")).to.equal("Momiji Have a good game!");
    await sitter.hears("Have a good game!");
    expect(sitter.text("[aria-live]")).not.to.contain("You too");
  });

  it("keeps a line of chat that cannot be sent", async () => {
    const sitter = await Sitter.staged(STAGES.reconnecting);
    await sitter.press("Chat 2 new");
    const input = sitter.find("input");
    input.value = "Still there?";
    input.dispatchEvent(new Event("input"));
    await sitter.press("Send");
    expect(input.value).to.equal("Still there?");
    sitter.game.restage({ room: { chat: [] } });
    await sitter.game.updateComplete;
    await sitter.press("Send");
    expect(input.value).to.equal("");
  });
});
