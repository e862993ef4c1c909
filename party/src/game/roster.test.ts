import { describe, expect, test } from "vitest";
import { person } from "../testing/fake-platform.js";
import { useFakeTime } from "../testing/fake-site.js";
import { ANN, BEN, BY_POST, openRoom, SPECTATOR, startRoom } from "../testing/game-in-room.js";

useFakeTime();

const changed = (player: object) => ({ type: "player-changed", player });
const deleted = (player: string) => ({ type: "evict", player, deleted: true });
const HANDICAP = { ...BY_POST, handicap: 5, komi: 0.5, kind: "friendly", colors: "weaker-black" } as const;

describe("a deleted account", () => {
  test.each([
    ["a set-up", () => openRoom(BY_POST, ["ben"]), false],
    ["a running game", () => startRoom(), false],
    ["a finished game", () => startRoom(), true],
  ])("leaves neither name nor words in %s", async (_, open, finished) => {
    const { room, ann, ben } = await open();
    await ben.say({ type: "chat", text: "My address" });
    if (finished)
      for (const message of [{ type: "resign" }, { type: "rematch", want: true }]) await ben.say(message);
    await room.tell(deleted("ben"));
    await room.tell(changed(BEN));
    const heard = [
      ann.last("match") ?? ann.last("set-up"),
      ann.last("chat-log"),
      (await room.connect(ANN)).inbox,
    ];
    expect(JSON.stringify([heard, [...room.stored]])).not.toMatch(/BEN|My address/);
    expect(ann.last("rematch")).toEqual({ type: "rematch", closed: true });
  });

  test("is offered no rematch", async () => {
    const { room, ann } = await startRoom(BY_POST);
    await room.tell(deleted("ben"));
    expect(await ann.say({ type: "rematch", want: true })).toBe("blocked");
  });

  test("of a spectator is known to the site, which may say that it has gone already", async () => {
    const { site, room, ann } = await startRoom();
    const sam = await room.connect(SPECTATOR);
    for (const text of ["One", "Two"]) await sam.say({ type: "chat", text });
    await ann.say({ type: "chat", text: "Mine" });
    expect(site.asked("chatters")).toEqual([{ type: "chatters", game: "g1", players: ["sam"] }]);
    site.answers.chatters = () => ({ closed: ["sam"] });
    const tom = await room.connect(person("tom"));
    await tom.say({ type: "chat", text: "Three" });
    expect(
      tom
        .last("chat-log")
        .lines.map(({ text }) => text)
        .sort(),
    ).toEqual(["Mine", "Three"]);
  });
});

test("a new name shows on the board and in the chat, beside the rating with which the game began", async () => {
  const { room, ann, ben } = await startRoom();
  const watcher = await room.connect();
  await ben.say({ type: "chat", text: "Before" });
  await room.tell(changed({ ...BEN, name: "Benno", elo: 2000 }));
  await ben.say({ type: "chat", text: "After" });
  expect(watcher.last("match").players.white).toEqual({ ...BEN, name: "Benno" });
  expect([ann.last("chat-log").lines[0].from.name, ann.last("chat").line.from.name]).toEqual([
    "Benno",
    "Benno",
  ]);
});

describe("a set-up", () => {
  test.each([
    ["the site's notice", (room, player) => room.tell(changed(player))],
    ["the next ticket", (room, player) => room.connect(player)],
  ])("learns a rating from %s, and asks again if the other now takes Black", async (_, learn) => {
    const { site, room, ann, ben } = await openRoom(HANDICAP, ["ann"]);
    await learn(room, person("ann", 900));
    expect(ben.last("set-up").setUp).toMatchObject({ seats: [{ player: { elo: 900 }, accepts: true }, {}] });
    await learn(room, person("ann", 2300));
    expect(ben.last("set-up").setUp.problem).toEqual({ reason: "ratings-changed" });
    expect(await ben.say({ type: "accept-terms", revision: 0 })).toBe("stale");
    for (const each of [ann, ben]) await each.say({ type: "accept-terms", revision: 1 });
    expect(site.asked("start")).toMatchObject([{ black: "ben" }]);
  });

  test("takes the ratings that come with the site's no", async () => {
    const { site, ben } = await openRoom(HANDICAP, ["ann"]);
    site.answers.start = () => ({
      ok: false,
      reason: "ratings-changed",
      current: [person("ann", 2300), BEN],
    });
    await ben.say({ type: "accept-terms", revision: 0 });
    expect(ben.last("set-up").setUp).toMatchObject({
      status: "open",
      seats: [{ player: { elo: 2300 } }, {}],
    });
  });
});
