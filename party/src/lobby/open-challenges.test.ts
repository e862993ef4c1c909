import { DEFAULT_TERMS, LIMITS } from "@hinoki-go/rules/protocol";
import { describe, expect, test } from "vitest";
import { FakePlatform, person, settle } from "../testing/fake-platform.js";
import { DAY, FakeSite, MINUTE, SECOND, START, useFakeTime } from "../testing/fake-site.js";
import { BY_POST } from "../testing/game-in-room.js";
import LobbyRoom from "./lobby-room.js";

useFakeTime();

const SLOW = { ...DEFAULT_TERMS, ...BY_POST };
const BOT = { ...person("bot", 2000), bot: true as const };
const post = (more = {}) => ({ type: "post-challenge", terms: DEFAULT_TERMS, ...more });
const take = (id: string) => ({ type: "take-challenge", id });
const postedId = (poster) => poster.last("posted").challenges.at(-1).id;

/** Ann is on some page of the site. Ben and Cem follow the lists. */
async function openLobby(stored?: Map<string, unknown>) {
  const site = new FakeSite();
  const room = new FakePlatform(LobbyRoom, site.ask, stored);
  const present = async (player) => {
    const socket = await room.admit(player, "?presence");
    await settle();
    return socket;
  };
  const [ann, ben, cem] = [
    await present(person("ann")),
    await room.connect(person("ben")),
    await room.connect(person("cem")),
  ];
  const listed = async () => {
    await cem.say({ type: "follow", lists: true });
    return cem.last("lists").openChallenges;
  };
  return { site, room, present, listed, ann, ben, cem };
}

describe("presence", () => {
  test("brings what concerns the player, and the lists only while they are followed, at no write", async () => {
    const { room, ann, ben } = await openLobby();
    await ben.say({ type: "chat", text: "Hello" });
    await ben.say(post());
    await ben.say({ type: "challenge", player: "ann" });
    await room.tell({ type: "games-changed", players: ["ann", "dora"] });
    await room.wait(SECOND);
    expect(ann.inbox.map(({ type }) => type)).toEqual(["lobby", "yours", "yours", "your-games-changed"]);
    expect([ann.last("lobby").people, ben.all("your-games-changed")]).toEqual([[], []]);

    const { writes } = room;
    await ann.say({ type: "follow", lists: true, ref: "a" });
    expect(room.writes).toBe(writes);
    expect(ann.last("lists")).toMatchObject({ people: { length: 3 }, openChallenges: { length: 1 } });
    await ben.say({ type: "chat", text: "Heard" });
    await ann.say({ type: "follow", lists: false });
    await ben.say({ type: "chat", text: "Unheard" });
    expect(ann.all("chat").map(({ line }) => line.text)).toEqual(["Heard"]);
  });

  test("may be silent for longer, but not for ever", async () => {
    const { room, ann, ben } = await openLobby();
    ann.dead = ben.dead = true;
    await room.wait(MINUTE);
    expect([ann.closeCode, ben.closeCode]).toEqual([undefined, 4408]);
    await room.wait(20 * SECOND);
    expect(ann.closeCode).toBe(4408);
  });

  test("keeps a search and a live challenge through a reload, and gives neither away meanwhile", async () => {
    const { site, room, present, ann, ben } = await openLobby();
    await ann.say(post());
    await ann.say({ type: "seek", wishes: {} });
    await ann.hangUp();
    await ben.say({ type: "seek", wishes: {} });
    expect(await ben.say(take(postedId(ann)))).toBe("not-here");
    await room.wait(10 * SECOND);
    expect(site.asked("create-game")).toEqual([]);
    const back = await present(person("ann"));
    expect([back.last("lobby").posted.length, back.last("yours").seek.since]).toEqual([1, START]);
    await room.wait(SECOND);
    expect([back.last("game"), back.last("posted").challenges]).toEqual([ben.last("game"), []]);
  });

  test("ends them when the player stays away, and a plain socket's at once", async () => {
    const { room, present, listed, ann, ben } = await openLobby();
    for (const each of [ann, ben]) await each.say(post());
    await ann.say({ type: "seek", wishes: {} });
    for (const each of [ann, ben]) await each.hangUp();
    expect(await listed()).toMatchObject([{ by: { id: "ann" } }]);
    await room.wait(15 * SECOND);
    expect([await listed(), (await present(person("ann"))).last("yours").seek]).toEqual([[], undefined]);
  });

  test("counts people, also those who are only in a live game, and no programs", async () => {
    const { room } = await openLobby();
    await room.connect(BOT);
    const game = { id: "g", black: person("ann"), white: person("dora", 1500), terms: DEFAULT_TERMS };
    await room.tell({ type: "game-started", game });
    const answer = await (await room.awake()).onRequest({ json: async () => ({ type: "who-is-here" }) });
    const { count, strongest } = await answer.json();
    expect([count, strongest[0].id]).toEqual([4, "dora"]);
  });
});

describe("an open challenge", () => {
  test("that two take at once goes to the first, and the second is told", async () => {
    const { site, room, ann, ben, cem } = await openLobby();
    await ann.say(post());
    await ann.say(post({ terms: { ...DEFAULT_TERMS, size: 19 } }));
    await ann.say(post({ terms: SLOW }));
    const [{ id }] = ann.last("posted").challenges;
    site.answers["create-game"] = () => new Promise((yes) => setTimeout(yes, 50, { ok: true }));
    for (const each of [ben, cem]) each.deliver(JSON.stringify(take(id)));
    await room.wait(SECOND);
    expect(site.asked("create-game")).toMatchObject([{ players: ["ann", "ben"], accepted: ["ben"] }]);
    expect([ben.last("game"), cem.last("refused").reason]).toEqual([ann.last("game"), "already-taken"]);
    expect(ann.last("posted").challenges).toMatchObject([{ terms: SLOW }]);
    expect(cem.last("open-challenges").closed).toContain(id);
  });

  test("goes to the second if the site refuses the first", async () => {
    const { site, room, ann, ben, cem } = await openLobby();
    await ann.say(post());
    site.answers["create-game"] = ({ players }) =>
      players[1] === "ben" ? { ok: false, reason: "blocked" } : undefined;
    for (const each of [ben, cem]) each.deliver(JSON.stringify(take(postedId(ann))));
    await room.wait(SECOND);
    expect([ben.last("refused").reason, cem.last("game").id]).toEqual(["blocked", ann.last("game").id]);
  });

  test("stays if the site's answer is lost, and a second try names the same game", async () => {
    const { site, ann, ben, listed } = await openLobby();
    await ann.say(post());
    const id = postedId(ann);
    site.answers["create-game"] = () => Promise.reject(new Error("Cut."));
    expect(await ben.say(take(id))).toBe("unavailable");
    expect(Object.keys((await listed())[0])).not.toContain("attempt");
    delete site.answers["create-game"];
    await ben.say(take(id));
    expect(site.asked("create-game").map(({ game }) => game)).toEqual(Array(2).fill(ben.last("game").id));
  });

  test("by correspondence outlasts its player's absence and a crash, and begins when it is taken", async () => {
    const { site, room, ann } = await openLobby();
    await ann.say(post());
    await ann.say(post({ terms: SLOW }));
    room.crash(DAY / 2);
    const ben = await room.connect(person("ben"));
    await room.wait(MINUTE + SECOND);
    expect(ben.last("open-challenges").closed).toEqual([ann.last("posted").challenges[0].id]);
    await ben.say(take(postedId(ann)));
    expect(site.asked("create-game")).toMatchObject([{ terms: SLOW, accepted: ["ann", "ben"] }]);
  });

  test("is for its range of ranks, and sets the handicap by them if asked", async () => {
    const { site, room, ann } = await openLobby();
    const terms = { ...DEFAULT_TERMS, size: 19 };
    await ann.say(post({ terms, fair: true, ranks: { weakest: "12k", strongest: "7k" } }));
    const tries = [await ann.say(take(postedId(ann)))];
    for (const rank of ["13k", "6k", "7k?"])
      tries.push(await (await room.connect({ ...person(rank.slice(0, 2)), rank })).say(take(postedId(ann))));
    expect(tries).toEqual(["yourself", "out-of-range", "out-of-range", undefined]);
    expect(site.asked("create-game")[0].terms).toMatchObject({ handicap: 4, komi: 0.5, kind: "friendly" });
  });

  test("is refused with bad ranks, past the limit and during a live game; a repeated one is one", async () => {
    const { site, ann, ben } = await openLobby();
    for (const [weakest, strongest] of [
      ["1d", "1k"],
      ["31k", "1k"],
      ["5k", "10d"],
    ])
      expect(await ann.say(post({ ranks: { weakest, strongest } }))).toBe("malformed");
    const refusals = [];
    for (const stake of [0, 0, 1, 2, 3, 4, 5])
      refusals.push(await ann.say(post({ terms: { ...DEFAULT_TERMS, stake } })));
    expect(refusals.filter(Boolean)).toEqual(["too-many-challenges"]);
    expect(ann.last("posted").challenges).toHaveLength(LIMITS.postedChallenges);
    site.answers["check-pair"] = () => ({ ok: false, reason: "already-playing" });
    expect(await ben.say(post())).toBe("already-playing");
  });

  test("follows its player's name, and goes by their word alone, with their account, or after two weeks", async () => {
    const { room, listed, ann, ben, cem } = await openLobby();
    for (const each of [ann, ben, cem]) await each.say(post({ terms: SLOW }));
    const withdrawal = { type: "withdraw-challenge", id: postedId(ann) };
    expect([await ben.say(withdrawal), await ann.say(withdrawal)]).toEqual(["no-challenge", undefined]);
    await room.tell({ type: "evict", player: "ben", deleted: true });
    await room.tell({ type: "player-changed", player: { ...person("cem"), name: "Cemal" } });
    expect(await listed()).toMatchObject([{ by: { name: "Cemal" } }]);
    room.crash(14 * DAY);
    await room.tell({ type: "ping" });
    expect([...room.stored.keys()]).toEqual(["version"]);
  });

  test("opens as it was first stored, and a full list takes no more", async () => {
    const sample = `{"by":{"id":"dora","name":"Dora","elo":1500,"rank":"6k"},"terms":{"size":13,"komi":7.5,"handicap":0,"time":{"type":"correspondence","days":3},"kind":"friendly","stake":0,"colors":"lot"},"ranks":{"weakest":"15k","strongest":"1d"},"fair":true,"expires":1768000000000}`;
    const ids = Array.from({ length: LIMITS.listedChallenges }, (_, index) => `c${index}`);
    const { site, ann } = await openLobby(
      new Map(ids.map((id) => [`open-challenge:${id}`, { id, ...JSON.parse(sample) }])),
    );
    expect([await ann.say(post()), await ann.say(take("c7"))]).toEqual(["list-full", undefined]);
    expect(site.asked("create-game")).toMatchObject([{ players: ["dora", "ann"], terms: { handicap: 2 } }]);
  });
});

describe("a program", () => {
  test("is asked by a quick game only on request, however far its rank, and for a friendly game", async () => {
    const { room, ann, ben, cem } = await openLobby();
    const bot = await room.connect(BOT);
    await Promise.all([ben.hangUp(), cem.hangUp(), bot.say({ type: "seek", wishes: {} })]);
    await ann.say({ type: "seek", wishes: {} });
    await room.wait(MINUTE);
    await bot.say({ type: "stop-seeking" });
    await room.wait(5 * SECOND);
    expect([ann.all("game"), bot.last("yours").challenges]).toEqual([[], []]);
    await ann.say({ type: "stop-seeking" });
    await ann.say({ type: "seek", wishes: { bots: true } });
    await room.wait(6 * SECOND);
    expect(bot.last("yours").challenges).toMatchObject([
      { from: { id: "ann" }, terms: { kind: "friendly" } },
    ]);
  });

  test("neither takes nor posts a rated challenge", async () => {
    const { room, ann } = await openLobby();
    const bot = await room.connect(BOT);
    for (const each of [ann, bot]) await each.say(post());
    expect(await bot.say(take(postedId(ann)))).toBe("friendly-only");
    expect(bot.last("posted").challenges).toMatchObject([{ terms: { kind: "friendly" } }]);
  });
});
