import { expect } from "chai";
import { clearPage, GameDriver, until } from "./testing/game-driver.js";
import { STAGES } from "./testing/stages.js";

const strong = { color: "white", level: "strong" } as const;

describe("<go-game> against the computer", () => {
  afterEach(clearPage);

  it("loads nothing before the first move, shows its thinking, and takes over a second to answer", async () => {
    const driver = await new GameDriver({ opponent: "strong" }).seated();
    expect(driver.engine.loads).to.equal(0);
    await driver.choose("E5");
    const job = await until(() => driver.engine.moves[0]);
    expect(job).to.include({ level: "strong", captureDead: false });
    job.onProgress({ fraction: 0.4, playouts: 1 });
    await until(() => driver.find("progress")?.value === 0.4);
    await driver.choose("C3");
    await driver.notices("not your turn");
    job.answer({ point: "C4" });
    await driver.shows("C4, white");
    const [, mine, reply] = driver.detailsOf("go-change").at(-1).events;
    expect(reply.at - mine.at).to.be.above(1000);
    expect(!!driver.find("progress")).to.equal(false);
  });

  it("plays at a rank, and at the nearest if a saved game names one that the engine lacks", async () => {
    const driver = await new GameDriver({ opponent: "20k", color: "white" }).seated();
    const job = await until(() => driver.engine.moves[0]);
    expect([job.rank, job.level]).to.eql(["20k", undefined]);
    expect(driver.text(".black .name")).to.equal("Computer 20k");
    job.answer({ point: "E5" });
    await driver.shows("E5, black");
    expect(driver.detailsOf("go-change").at(-1).computer.rank).to.equal("20k");

    const old = await GameDriver.at({ computer: { color: "black", level: "beginner", rank: "29k" } });
    expect((await until(() => old.engine.moves[0])).rank).to.equal("25k");
  });

  it("takes back a move while it thinks, and a move with its reply", async () => {
    const driver = await GameDriver.at({ computer: strong, moves: "E5 C3 G7" });
    const job = await until(() => driver.engine.moves[0]);
    await driver.press("Undo");
    expect(job.signal.aborted).to.equal(true);
    await driver.shows("G7, empty");
    await driver.press("Undo");
    await driver.says("2 moves were taken back");
    expect(driver.button("Undo").ariaDisabled).to.equal("true");
  });

  it("ponders in the player's turn, but not in a hidden tab or once it is removed", async () => {
    const { engine, game } = await GameDriver.at({ computer: strong, moves: "E5 C3" });
    const setHidden = (value: boolean) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    };
    const first = await until(() => engine.ponderings[0]);
    setHidden(true);
    expect(first.signal.aborted).to.equal(true);
    setHidden(false);
    const second = await until(() => engine.ponderings[1]);
    expect(second.signal.aborted).to.equal(false);
    game.remove();
    await until(() => second.signal.aborted);
  });

  it("says why it passes, and still does after a reload", async () => {
    const driver = await GameDriver.at({ computer: strong, moves: "E5" });
    const job = await until(() => driver.engine.moves[0]);
    job.answer({ point: "pass", reason: { code: "behind", lead: -3.2, winRate: 0.1 } });
    await driver.hears("nothing left to gain, and thinks it is behind by about 3 points");
    const saved = JSON.parse(JSON.stringify(driver.detailsOf("go-change").at(-1)));
    await new GameDriver({ saved, lang: "de" }).says("schätzt seinen Rückstand auf 3 Punkte");
  });

  it("says why it resigns", async () => {
    const driver = await GameDriver.at({ computer: strong, moves: "E5" });
    const job = await until(() => driver.engine.moves[0]);
    job.answer({ point: "resign", reason: { code: "hopeless", lead: -24.5, winRate: 0.02 } });
    await driver.says(
      "You win The computer resigned. It thinks it is behind by about 25 points, and puts its chance at 2%",
    );
  });

  it("accepts a marking that costs it nothing", async () => {
    const driver = await GameDriver.at(STAGES.marking);
    await driver.choose("F5");
    await driver.press("Count");
    await driver.says("The computer wins");
  });

  it("objects to its living group marked dead, and its proposal ends the game", async () => {
    const driver = await GameDriver.at(STAGES.marking);
    await driver.choose("D7");
    await driver.press("Count");
    await driver.hears("It believes that its group at");
    expect(driver.button("Strict count")).to.equal(undefined);
    await driver.press("Take its proposal");
    await driver.says("The computer wins By 19.5 points");
  });

  it("objects to dead stones left standing; after the Resume it captures, and the choice is the strict count", async () => {
    const driver = await GameDriver.at(STAGES.objection);
    await driver.says("It believes that your group at A3 is dead");
    await driver.shows("A3, black, triangle");
    await driver.press("Resume");
    await driver.hears("every stone on the board lives");
    await driver.press("Pass");
    await driver.shows("F5, white, triangle");
    await driver.press("Pass anyway");
    const job = await until(() => driver.engine.moves[0]);
    expect(job.captureDead).to.equal(true);
    driver.engine.dead = ["A3"];
    job.answer({ point: "pass" });
    await driver.shows("A3, black, dead");
    await driver.choose("A3");
    await driver.press("Count");
    await driver.says("Take its proposal, or count every stone as alive");
    expect(driver.button("Resume")).to.equal(undefined);
    expect(driver.button("Strict count")).to.exist;
  });

  it("says when it waits for its download, and for as long as it plays without the network", async () => {
    const driver = await new GameDriver({ opponent: "strong" }).seated();
    await driver.choose("E5");
    await driver.says("still being downloaded");
    driver.engine.moves[0].onProgress({ fraction: 0.1, playouts: 1 });
    await until(() => driver.text() === "The computer is thinking…");
    driver.engine.moves[0].answer({ point: "C4", usedNetwork: false });
    await driver.says("well below its rank");
    await driver.choose("G3");
    (await until(() => driver.engine.moves[1])).answer({ point: "C6", usedNetwork: true });
    await driver.shows("C6, white");
    expect(driver.text()).not.to.contain("below its rank");
  });

  it("keeps the game when the engine fails, and tries again", async () => {
    const driver = await new GameDriver({ opponent: "easy" }).seated();
    driver.engine.broken = true;
    await driver.choose("E5");
    await driver.says("could not be started");
    expect(driver.text()).not.to.contain("is thinking");
    driver.engine.broken = false;
    await driver.press("Try again");
    await until(() => driver.engine.moves[0]);
    expect(driver.text()).to.equal("The computer is thinking…");
  });
});
