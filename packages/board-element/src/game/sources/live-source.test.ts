import { expect } from "chai";
import { clearPage, GameDriver, until } from "../testing/game-driver.js";
import { eventsOf } from "../testing/staged-game.js";
import { DEAD, STAGES, WHOLE_GAME } from "../testing/stages.js";

const players = { black: { name: "<i>Kaede</i>", rank: "9k" }, white: { name: "Momiji", rank: "8k" } };
const real = { fetch: window.fetch, WebSocket: window.WebSocket };
let sockets: FakeSocket[];
let info: object;

class FakeSocket extends EventTarget {
  static OPEN = 1;
  readyState = 0;
  readonly sent = [];

  constructor(readonly url: string) {
    super();
    sockets.push(this);
  }

  welcome(events, seat?) {
    this.readyState = 1;
    this.dispatchEvent(new Event("open"));
    this.tell({ type: "match", now: Date.now(), players, seat, events });
  }

  tell(message: object) {
    this.dispatchEvent(new MessageEvent("message", { data: JSON.stringify(message) }));
  }

  send(text: string) {
    this.sent.push(JSON.parse(text));
  }

  close() {
    this.readyState = 3;
    this.dispatchEvent(new CloseEvent("close"));
  }
}

async function join(events, seat?) {
  let tickets = 0;
  const ticket = seat && (async (room: string) => `${room}-${++tickets}`);
  const driver = new GameDriver({ live: "https://go.example/game/abc", ticket });
  driver.engine.dead = DEAD;
  (await until(() => sockets[0])).welcome(events, seat);
  return driver.seated();
}

describe("the source of <go-game live>", () => {
  beforeEach(() => {
    sockets = [];
    info = { id: "abc", status: "running", socket: "/rooms/game/abc", ...players };
    Object.assign(window, { WebSocket: FakeSocket, fetch: async () => Response.json(info) });
  });
  afterEach(() => {
    clearPage();
    // A client that still holds a message would otherwise come back in a later test.
    for (const socket of sockets) socket.dispatchEvent(new CloseEvent("close", { code: 4404 }));
    Object.assign(window, real);
  });

  it("sends a move with what its sender saw, and shows it as pending until the room agrees", async () => {
    const events = eventsOf({ room: {}, moves: "E5 C3 G7" });
    const driver = await join(events.slice(0, 3), "black");
    expect(driver.text(".black .name")).to.equal("<i>Kaede</i> 9k");
    await driver.choose("G7");
    expect(sockets[0].sent[0])
      .to.include({ type: "play", point: "G7", after: 2 })
      .and.have.property("thought");
    await driver.shows("G7, empty, proposed black");
    sockets[0].tell({ type: "events", now: Date.now(), from: 3, events: events.slice(3) });
    await driver.shows("G7, black");
  });

  it("reconnects with a new ticket when events are missing, and holds a move meanwhile", async () => {
    const events = eventsOf({ room: {}, moves: "E5 C3 G7 C7" });
    const driver = await join(events.slice(0, 3), "black");
    sockets[0].tell({ type: "events", now: Date.now(), from: 4, events: events.slice(4) });
    await driver.says("The connection is lost");
    await driver.choose("A1");
    await driver.says("Your move A1 will be sent");
    await driver.choose("B1");
    await driver.notices("still on its way");
    await driver.shows("A1, empty, proposed black");
    (await until(() => sockets[1])).welcome(events, "black");
    await driver.shows("C7, white");
    await driver.shows("A1, empty");
    expect(sockets.map(({ url }) => url.split("abc?")[1])).to.eql([
      "ticket=game%2Fabc-1",
      "ticket=game%2Fabc-2&seen=3",
    ]);
    const [move, ...more] = sockets.flatMap(({ sent }) => sent).filter(({ type }) => type !== "ping");
    expect([move.point, move.after, move.seen, more]).to.eql(["A1", 2, 3, []]);
    sockets[1].tell({ type: "refused", reason: "stale", ref: move.ref });
    await driver.notices("has just changed");
  });

  it("counts others' lines as unread, and puts a refused line back into the field", async () => {
    const driver = await join(eventsOf({ room: {} }), "black");
    const lines = ["other", "me", "other"].map((id, at) => ({ from: { id, name: id }, text: "Hello", at }));
    sockets[0].tell({ type: "chat-log", lines, you: "me" });
    await driver.says("1 new", ".badge");
    driver.find(".tabs button:last-child").click();
    const field = await until(() => driver.find("form input"));
    field.value = "Good game";
    field.dispatchEvent(new Event("input"));
    field.form.requestSubmit();
    await driver.says("Good game (waiting to be sent)", ".lines");
    expect(field.value).to.equal("");
    sockets[0].tell({ type: "refused", reason: "unavailable", ref: sockets[0].sent[0].ref });
    await until(() => field.value === "Good game");
  });

  it("proposes the dead stones, again if the proposal was lost with the connection", async () => {
    const events = eventsOf({ room: {}, moves: WHOLE_GAME });
    const driver = await join(events, "white");
    const proposal = (socket) => until(() => socket.sent.find(({ type }) => type === "propose"));
    expect((await proposal(sockets[0])).dead).to.eql(DEAD);
    sockets[0].close();
    (await until(() => sockets[1])).welcome(events, "white");
    expect((await proposal(sockets[1])).dead).to.eql(DEAD);
    expect(driver.engine.loads).to.equal(1);
  });

  it("proposes nothing for a spectator, answers a probe, and hangs up on removal", async () => {
    const driver = await join(eventsOf({ room: {}, moves: WHOLE_GAME }));
    sockets[0].tell({ type: "probe" });
    expect(sockets[0].sent[0]).to.eql({ type: "ping" });
    expect(driver.engine.loads).to.equal(0);
    driver.game.remove();
    expect(sockets.map(({ readyState }) => readyState)).to.eql([3]);
  });

  it("takes the end from the site when the room has closed", async () => {
    const events = eventsOf(STAGES.rematch);
    const driver = await join(events.slice(0, 5));
    info = { ...info, status: "finished", events };
    sockets[0].tell({ type: "gone" });
    await driver.says("Momiji wins");
    expect(sockets).to.have.length(1);
  });

  it("says why an accepted rematch does not begin", async () => {
    const driver = await join(eventsOf(STAGES.rematch), "black");
    sockets[0].tell({ type: "rematch", offeredBy: "white" });
    await driver.press("Accept");
    sockets[0].tell({ type: "rematch", offeredBy: "black" });
    await driver.says("is no longer here. Your offer of a rematch stands");
    sockets[0].tell({ type: "rematch" });
    sockets[0].tell({ type: "rematch", offeredBy: "black" });
    await driver.says("You offered a rematch.");
  });

  it("does not send on a player who only comes back to a game that had a rematch", async () => {
    const driver = await join(eventsOf(STAGES.rematch), "black");
    sockets[0].tell({ type: "rematch", offeredBy: "white", game: "next" });
    expect((await until(() => driver.find("a.button"))).href).to.equal("https://go.example/game/next");
    expect(driver.detailsOf("go-rematch")).to.eql([]);
  });

  it("says so when the game comes from a newer release", async () => {
    const driver = new GameDriver({ live: "https://go.example/game/abc" });
    (await until(() => sockets[0])).welcome([{ ...eventsOf({})[0], version: 99 }]);
    await driver.says("newer version", "[part=message]");
    expect(sockets[0].readyState).to.equal(3);
  });
});
