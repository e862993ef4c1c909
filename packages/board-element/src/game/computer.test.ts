import { expect } from "chai";
import { clearPage, Sitter, until } from "./testing/sitter.js";
import { STAGES } from "./testing/stages.js";

const strong = { color: "white", level: "strong" } as const;

describe("<go-game> against the computer", () => {
  afterEach(clearPage);

  it("loads nothing before the first move, shows its thinking, and takes over a second to answer", async () => {
    const sitter = await new Sitter({ opponent: "strong" }).seated();
    expect(sitter.engine.loads).to.equal(0);
    await sitter.choose("E5");
    const job = await until(() => sitter.engine.moves[0]);
    expect(job).to.include({ level: "strong", captureDead: false });
    job.onProgress({ fraction: 0.4, playouts: 1 });
    await until(() => sitter.find("progress")?.value === 0.4);
    await sitter.choose("C3");
    await sitter.notices("not your turn");
    job.answer({ point: "C4" });
    await sitter.shows("C4, white");
    const [, mine, reply] = sitter.detailsOf("go-change").at(-1).events;
    expect(reply.at - mine.at).to.be.above(1000);
    expect(sitter.find("progress")).to.equal(null);
  });

  it("takes back a move while it thinks, and a move with its reply", async () => {
    const sitter = await Sitter.at({ computer: strong, moves: "E5 C3 G7" });
    const job = await until(() => sitter.engine.moves[0]);
    await sitter.press("Undo");
    expect(job.signal.aborted).to.equal(true);
    await sitter.shows("G7, empty");
    await sitter.press("Undo");
    await sitter.says("2 moves were taken back");
    expect(sitter.button("Undo").ariaDisabled).to.equal("true");
  });

  it("ponders in the player's turn, but not in a hidden tab or once it is removed", async () => {
    const { engine, game } = await Sitter.at({ computer: strong, moves: "E5 C3" });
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
    const sitter = await Sitter.at({ computer: strong, moves: "E5" });
    const job = await until(() => sitter.engine.moves[0]);
    job.answer({ point: "pass", reason: { code: "behind", lead: -3.2, winRate: 0.1 } });
    await sitter.hears("nothing left to gain, and thinks it is behind by about 3 points");
    const saved = JSON.parse(JSON.stringify(sitter.detailsOf("go-change").at(-1)));
    await new Sitter({ saved, lang: "de" }).says("schätzt seinen Rückstand auf 3 Punkte");
  });

  it("says why it resigns", async () => {
    const sitter = await Sitter.at({ computer: strong, moves: "E5" });
    const job = await until(() => sitter.engine.moves[0]);
    job.answer({ point: "resign", reason: { code: "hopeless", lead: -24.5, winRate: 0.02 } });
    await sitter.says(
      "You win The computer resigned. It thinks it is behind by about 25 points, and puts its chance at 2%",
    );
  });

  it("accepts a marking that costs it nothing", async () => {
    const sitter = await Sitter.at(STAGES.marking);
    await sitter.choose("F5");
    await sitter.press("Count");
    await sitter.says("The computer wins");
  });

  it("objects to its living group marked dead, and its proposal ends the game", async () => {
    const sitter = await Sitter.at(STAGES.marking);
    await sitter.choose("D7");
    await sitter.press("Count");
    await sitter.hears("It believes that its group at");
    expect(sitter.button("Strict count")).to.equal(undefined);
    await sitter.press("Take its proposal");
    await sitter.says("The computer wins By 19.5 points");
  });

  it("objects to dead stones left standing; after the Resume it captures, and the choice is the strict count", async () => {
    const sitter = await Sitter.at(STAGES.objection);
    await sitter.says("It believes that your group at A3 is dead");
    await sitter.shows("A3, black, triangle");
    await sitter.press("Resume");
    await sitter.hears("every stone on the board lives");
    await sitter.press("Pass");
    await sitter.shows("F5, white, triangle");
    await sitter.press("Pass anyway");
    const job = await until(() => sitter.engine.moves[0]);
    expect(job.captureDead).to.equal(true);
    sitter.engine.dead = ["A3"];
    job.answer({ point: "pass" });
    await sitter.shows("A3, black, dead");
    await sitter.choose("A3");
    await sitter.press("Count");
    await sitter.says("Take its proposal, or count every stone as alive");
    expect(sitter.button("Resume")).to.equal(undefined);
    expect(sitter.button("Strict count")).to.exist;
  });

  it("keeps the game when the engine fails, and tries again", async () => {
    const sitter = await new Sitter({ opponent: "easy" }).seated();
    sitter.engine.broken = true;
    await sitter.choose("E5");
    await sitter.says("could not be started");
    sitter.engine.broken = false;
    await sitter.press("Try again");
    await until(() => sitter.engine.moves[0]);
    expect(sitter.text()).to.equal("The computer is thinking…");
  });
});
