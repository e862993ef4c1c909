// Goes through the routes and messages of the first release. Never adapt it to a later one.
import { deflateRawSync } from "node:zlib";
import { Client } from "./client.js";
import { Transcript } from "./transcript.js";

const PASSWORD = "a long password";
const TERMS = {
  size: 9,
  komi: 7.5,
  handicap: 0,
  time: { type: "clock", minutes: 10, increment: 5 },
  kind: "rated",
  stake: 10,
  colors: "weaker-black",
};
/** Two walls, and a dead stone behind each. */
const MOVES = [..."123456789"].flatMap((row) => [`E${row}`, `F${row}`]).concat("H5", "B5", "pass", "pass");
const SGF = "(;GM[1]SZ[9];B[ee];W[cc])";

export class Tour {
  readonly transcript = new Transcript();
  private readonly note = this.transcript.note.bind(this.transcript);
  private readonly ann: Client;
  private readonly ben: Client;
  private readonly stranger: Client;
  private readonly ids = { ann: "", ben: "", game: "" };

  constructor(private readonly site: string) {
    [this.ann, this.ben, this.stranger] = [new Client(site), new Client(site), new Client(site)];
    this.transcript.alias(site, "SITE");
  }

  async run() {
    await this.accounts();
    await this.lobby();
    await this.game();
    await this.archive();
    await this.correspondence();
    await this.frames();
    await this.oembed();
    await this.closing();
    return this.transcript.toJSON();
  }

  private async call(step: string, client: Client, route: string, json?, headers?) {
    const [method, path] = route.split(" ");
    const { status, type, body } = await client.fetch(method, `/api${path}`, json, headers);
    return this.note(step, { status, type, body }).body;
  }

  private async accounts() {
    const { ann, ben, stranger, ids } = this;
    this.note("health", (await stranger.fetch("GET", "/healthz")).status);
    await this.call("no account", ann, "GET /account");
    await this.call("no session", ann, "POST /tickets", { room: "lobby" });
    await this.call("another origin", ann, "POST /guest", undefined, { origin: "http://localhost:1" });
    await this.call("no such route", ann, "GET /no-such-route");
    const guest = await this.call("guest", ann, "POST /guest");
    const second = await ben.fetch("POST", "/api/guest");
    this.note("cookie", second.headers.getSetCookie()[0].match(/^[\w-]+|HttpOnly|SameSite=\w+/g));
    [ids.ann, ids.ben] = [guest.id, second.body.id];
    this.transcript.alias(ids.ann, "ANN");
    this.transcript.alias(ids.ben, "BEN");
    this.transcript.alias(guest.name, "GUEST");

    const secure = (step, client, name, password = PASSWORD) =>
      this.call(step, client, "POST /account/secure", { name, password });
    await secure("bad name", ann, "");
    await secure("bad password", ann, "Annika", "x");
    await secure("too large", ann, "x".repeat(100_000));
    await secure("secured", ann, "Annika");
    await secure("secured twice", ann, "Anna");
    await secure("name taken", ben, "annika");
    await secure("second secured", ben, "Benno");
    await this.call("wrong password", stranger, "POST /session", {
      name: "Annika",
      password: "not this one",
    });
    await this.call("logged in", ann, "POST /session", { name: "Annika", password: PASSWORD });
    await this.call("password", ann, "PUT /account/password", {
      current: PASSWORD,
      password: `${PASSWORD}!`,
    });
    await this.call("invalid", ann, "PUT /account/strength", { elo: "strong" });
    await this.call("strength", ann, "PUT /account/strength", { elo: 1500 });
    await this.call("muted", ann, `PUT /relations/${ids.ben}`, { relation: "mute" });
    await this.call("unmuted", ann, `PUT /relations/${ids.ben}`, { relation: "none" });
    await this.call("account", ann, "GET /account");
    await this.call("ticket", ann, "POST /tickets", { room: "lobby" });
    await this.call("progress added", ann, "POST /progress", { puzzles: ["1-1"], lessons: [1] });
    await this.call("progress", ann, "GET /progress");
    await this.call("push", ann, "GET /push");
    await this.call("push ended", ann, "DELETE /push");
  }

  private async lobby() {
    const { note, ids } = this;
    note("lobby without a ticket", await this.stranger.enter("lobby", null));
    note("bad ticket", await this.stranger.enter("lobby", "bad"));
    note("unknown game", await this.stranger.enter("game/unknown", null));
    const ann = await this.ann.enter("lobby");
    note("lobby", await ann.next("lobby"));
    note("yours", await ann.next("yours"));
    note("pong", await ann.ask({ type: "ping" }, "pong"));
    note("malformed", await ann.ask({ type: "no-such-type" }, "refused"));
    note("too large a message", await ann.ask("x".repeat(20_000), "refused"));
    note("yourself", await ann.ask({ type: "challenge", player: ids.ann }, "refused"));
    note("not here", await ann.ask({ type: "challenge", player: ids.ben }, "refused"));
    note("seeking", await ann.ask({ type: "seek", wishes: { size: 13 } }, "yours", ({ seek }) => seek));
    await ann.ask({ type: "stop-seeking" }, "yours", ({ seek }) => !seek);
    const { code } = note("invitation", await ann.ask({ type: "invite" }, "invitation"));

    const ben = await this.ben.enter("lobby");
    const people = await ann.next("people", ({ joined }) => joined.some(({ id }) => id === ids.ben));
    note("people", { ...people, joined: people.joined.filter(({ id }) => id === ids.ben) });
    note("invited", await ben.ask({ type: "read-invitation", code }, "invited"));
    ann.send({ type: "chat", text: " Hello <b> ", fieldOfItsOwn: 1 });
    note("chat", await ben.next("chat"));
    note("no challenge", await ben.ask({ type: "accept", player: ids.ann }, "refused"));
    const challenge = () => {
      ann.send({ type: "challenge", player: ids.ben });
      return ben.next("yours", ({ challenges }) => challenges.length > 0);
    };
    note("challenged", await challenge());
    ben.send({ type: "decline", player: ids.ann });
    note("declined", await ann.next("unanswered"));
    await challenge();
    ben.send({ type: "accept", player: ids.ann });
    ids.game = note("called", await ann.next("game")).id;
    this.transcript.alias(ids.game, "GAME");
    await ben.next("game");
    for (const socket of [ann, ben]) {
      socket.send({ type: "going" });
      socket.wire.close();
    }
  }

  private async game() {
    const { note, ids } = this;
    const room = `game/${ids.game}`;
    await this.call("game in set-up", this.stranger, `GET /games/${ids.game}`);
    const lobby = await this.ann.enter("lobby");
    const [white, black] = [await this.ann.enter(room), await this.ben.enter(room)];
    note("set-up", await black.next("set-up"));
    note("not started", await black.ask({ type: "resign" }, "refused"));
    white.send({ type: "change-terms", terms: TERMS });
    note("terms changed", await black.next("set-up", ({ setUp }) => setUp.revision === 1));
    note("old terms", await black.ask({ type: "accept-terms", revision: 0 }, "refused"));
    note("match", await black.ask({ type: "accept-terms", revision: 1 }, "match"));
    note("games", await lobby.next("games", ({ started }) => started.length > 0));
    await this.call("game running", this.stranger, "GET /games/featured");
    await this.call("open games", this.ben, "GET /open-games");

    const viewer = await this.stranger.enter(room, null);
    note("match watched", await viewer.next("match"));
    note("not a player", await viewer.ask({ type: "resign" }, "refused"));
    const act = (socket, message) => {
      socket.send(message);
      return viewer.next("events");
    };
    note("not your turn", await white.ask({ type: "play", point: "E5" }, "refused"));
    note("stale move", await black.ask({ type: "play", point: "E5", after: 4 }, "refused"));
    note("off the board", await black.ask({ type: "play", point: "T19" }, "refused"));
    note("no undo", await black.ask({ type: "offer", offer: "undo" }, "refused"));
    note("offered", await act(black, { type: "offer", offer: "abort" }));
    note("offer declined", await act(white, { type: "decline", offer: "abort" }));
    for (const [after, point] of MOVES.entries()) {
      const events = await act(after % 2 ? white : black, { type: "play", point, after, thought: 1 });
      if (after === 0) note("occupied", await white.ask({ type: "play", point }, "refused"));
      if (after === 0 || point === "pass") note(`move ${after + 1}`, events);
    }
    note("proposed", await act(black, { type: "propose", dead: ["B5", "H5"] }));
    note("fallback", await act(white, { type: "propose", dead: ["B5"] }));
    note("flipped", await act(white, { type: "flip", point: "H5" }));
    note("stale count", await black.ask({ type: "confirm", dead: ["B5"] }, "refused"));
    note("confirmed", await act(black, { type: "confirm", dead: ["B5", "H5"] }));
    note("ended", await act(white, { type: "confirm", dead: ["B5", "H5"] }));
    note("settled", await black.next("settled"));
    note("game chat", await black.ask({ type: "chat", text: "Thanks" }, "chat"));
    note(
      "rematch",
      await black.ask({ type: "rematch", want: true }, "rematch", ({ offeredBy }) => offeredBy),
    );
    await white.ask({ type: "rematch", want: false }, "rematch", ({ offeredBy }) => !offeredBy);
    const back = await this.ann.enter(room);
    note("chat log", await back.next("chat-log"));
    for (const socket of [lobby, black, white, viewer, back]) socket.wire.close();
  }

  private async archive() {
    const { stranger, ids } = this;
    await this.call("game finished", stranger, `GET /games/${ids.game}`);
    await this.call("no such game", stranger, "GET /games/unknown");
    await this.call("player", stranger, "GET /players/Benno");
    await this.call("player's games", stranger, "GET /players/Annika/games?limit=1");
    await this.call("leaderboard", this.ben, "GET /leaderboard?order=taler");
    await this.call("already rated", this.ben, "PUT /account/strength", { elo: 2000 });
    await this.call("export", this.ben, "GET /account/export");
    const { status, type, body, headers } = await stranger.fetch("GET", `/api/games/${ids.game}/sgf`);
    const properties = [
      ...body.match(/\b(SZ|KM|RE|PB|PW|BR|WR)\[[^\]]*\]/g).sort(),
      ...body.match(/\b[BW]\[[^\]]*\]/g),
    ];
    this.note("SGF", { status, type, properties, origins: headers.get("access-control-allow-origin") });
  }

  private async correspondence() {
    const terms = { ...TERMS, time: { type: "correspondence", days: 3 }, stake: 0 };
    const lobby = await this.ann.enter("lobby");
    const challenge = { type: "challenge-by-name", name: "Benno", terms };
    this.note("nobody", await lobby.ask({ ...challenge, name: "Nobody" }, "refused"));
    const { id } = await lobby.ask(challenge, "game", (game) => game.id !== this.ids.game);
    this.transcript.alias(id, "LETTER");
    const ben = await this.ben.enter(`game/${id}`);
    this.note("challenged by name", await ben.next("set-up"));
    this.note("cancelled", await ben.ask({ type: "cancel" }, "set-up", ({ setUp }) => setUp.cancelledBy));
    for (const socket of [lobby, ben]) socket.wire.close();
  }

  private async frames() {
    for (const script of ["hinoki.js", "go-board.js"]) {
      const { status, type, headers } = await this.stranger.fetch("GET", `/embed/${script}`);
      this.note(script, { status, type, origins: headers.get("access-control-allow-origin") });
    }
    const frames = {
      daily: "daily?theme=moon-garden&lang=de",
      puzzle: "puzzle/1-1",
      lesson: "lesson/3",
      game: `game/${this.ids.game}`,
      featured: "game/featured",
      board: `board?move=1&sgf=${encodeURIComponent(SGF)}`,
      "own puzzle": `puzzle?sgf=${encodeURIComponent("(;SZ[9]AB[ba]AW[aa];B[ab]C[Right])")}`,
      review: `review?z=${deflateRawSync(SGF).toString("base64url")}`,
      "no record": "board",
      unknown: "unknown",
    };
    for (const [name, path] of Object.entries(frames)) {
      const { status, body, headers } = await this.stranger.fetch("GET", `/embed/${path}`);
      const policy = headers.get("content-security-policy") ?? "";
      this.note(`frame: ${name}`, {
        status,
        element: readTag(body, "go-[a-z]+"),
        mayBeFramed: !headers.has("x-frame-options") && !policy.includes("frame-ancestors"),
        cookies: headers.getSetCookie(),
      });
    }
  }

  private async oembed() {
    for (const path of ["/puzzles/daily", "/puzzles/1-1", "/learn/2", `/game/${this.ids.game}`]) {
      const page = await this.stranger.fetch("GET", path);
      const [link] = /<link[^>]*json\+oembed[^>]*>/.exec(page.body) ?? [""];
      const address = `${readTag(link, "link").href.replace(this.site, "")}&maxwidth=300&maxheight=200`;
      const { status, type, body, headers } = await this.stranger.fetch("GET", address);
      const { src, width, height } = readTag(body.html, "iframe");
      const origins = headers.get("access-control-allow-origin");
      this.note(`oEmbed: ${path}`, {
        status,
        type,
        origins,
        body: { ...body, html: { src, width, height } },
      });
    }
    const refused = {
      "another site": "url=http://localhost:1/puzzles/daily",
      "another page": `url=${this.site}/lobby`,
      "no address": "url=",
      XML: `url=${this.site}/puzzles/daily&format=xml`,
    };
    for (const [name, query] of Object.entries(refused))
      this.note(`oEmbed: ${name}`, (await this.stranger.fetch("GET", `/oembed?${query}`)).status);
  }

  private async closing() {
    const { note } = this;
    const room = `game/${this.ids.game}`;
    const sockets = [];
    for (let count = 0; count < 9; count++) sockets.push(await this.ann.enter(room));
    note("close: too many sockets", await sockets[0].closed());
    sockets[1].send("x".repeat(300_000));
    note("close: too much data", await sockets[1].closed());
    const viewer = await this.stranger.enter(room, null);
    for (let count = 0; count < 3000; count++) viewer.send({ type: "ping" });
    note("close: too many messages", await viewer.closed());
    await this.call("logged out", this.ann, "DELETE /session");
    note("close: session ended", await sockets[8].closed());
    const lobby = await this.ben.enter("lobby");
    await this.call("deleted", this.ben, "POST /account/delete", { password: PASSWORD });
    note("close: account deleted", await lobby.closed());
    const { body } = await this.stranger.fetch("GET", `/api/games/${this.ids.game}`);
    note("deleted player", body.black.name);
  }
}

/** The name and the attributes of the first such tag. */
function readTag(html: string, name: string) {
  const [, tag, attributes = ""] = new RegExp(`<(${name})\\b([^>]*)>`).exec(html) ?? [];
  const pairs = [...attributes.matchAll(/([\w-]+)(?:="([^"]*)")?/g)];
  return {
    tag,
    ...Object.fromEntries(pairs.map(([, key, value = ""]) => [key, value.replaceAll("&amp;", "&")])),
  };
}
