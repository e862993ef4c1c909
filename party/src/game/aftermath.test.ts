import { describe, expect, test } from "vitest";
import { DAY, useFakeTime } from "../testing/fake-site.js";
import { ANN, BEN, BY_POST, openRoom, startRoom } from "../testing/game-in-room.js";

useFakeTime();

const rematch = (want: boolean) => ({ type: "rematch", want });

describe("a correspondence challenge", () => {
  test("that is declined is news to its sender until they come, and its message is kept", async () => {
    const { room, ann, ben, reports } = await openRoom(BY_POST, ["ann"]);
    await ann.hangUp();
    await ben.say({ type: "chat", text: "After my holiday" });
    await ben.say({ type: "cancel" });
    expect(reports().slice(-2)).toEqual([
      { type: "cancelled" },
      { type: "aftermath", news: [{ player: "ann", about: "called-off" }], until: Date.now() + 14 * DAY },
    ]);
    room.crash();
    await room.wait(13 * DAY);
    const back = await room.connect(ANN);
    expect(back.last("chat-log").lines).toMatchObject([{ text: "After my holiday" }]);
    expect(reports().at(-1).news).toEqual([]);
    expect(back.inbox.at(-1)).toEqual({ type: "noted" });
  });

  test("that lapses is news to its sender, and one that is withdrawn to nobody", async () => {
    const lapsed = await openRoom(BY_POST, ["ann"]);
    lapsed.room.crash();
    await lapsed.room.wait(14 * DAY);
    expect(lapsed.reports().at(-1).news).toEqual([{ player: "ann", about: "expired" }]);

    const { ann, ben, reports } = await openRoom(BY_POST, ["ann"]);
    await ben.hangUp();
    await ann.say({ type: "cancel" });
    expect(reports().flatMap(({ news = [] }) => news)).toEqual([]);
  });
});

describe("in a correspondence game", () => {
  test("the players hear each time that the site has noted whom it waits for, and not before", async () => {
    const { site, room, ann, ben, play } = await startRoom(BY_POST);
    site.down = true;
    ann.inbox.splice(0, Infinity, ...ann.inbox.filter(({ type }) => type !== "noted"));
    await play("pass");
    expect(ann.all("noted")).toEqual([]);
    site.down = false;
    await room.wait(5000);
    expect(ann.inbox.at(-1)).toEqual({ type: "noted" });
    await play("pass");
    for (const each of [ann, ben]) await each.say({ type: "propose", dead: [] });
    await ann.say({ type: "confirm", dead: [] });
    expect(site.asked("report").at(-1).report.players).toEqual(["ben"]);
    expect(ann.inbox.at(-1)).toEqual({ type: "noted" });
  });

  test.each(["abort", "undo"])("an offer to %s waits for its answer, out of turn too", async (offer) => {
    const { ann, ben, play, reports } = await startRoom({ ...BY_POST, kind: "friendly" });
    await play("E5", "C3");
    await ann.say({ type: "offer", offer });
    expect(reports().at(-1)).toMatchObject({
      players: ["ann"],
      news: [{ player: "ben", about: `${offer}-offered` }],
    });
    await ben.say({ type: "decline", offer });
    expect(reports().at(-1).news).toEqual([]);
  });

  test("the end, a rematch offer and its refusal each reach a player who is away", async () => {
    const { room, ann, ben, reports } = await startRoom(BY_POST);
    const news = () => reports().at(-1).news;
    await ben.hangUp();
    await ann.say({ type: "resign" });
    expect(news()).toEqual([{ player: "ben", about: "ended" }]);
    await ann.say(rematch(true));
    await ann.hangUp();
    const back = await room.connect(BEN);
    expect(news()).toEqual([{ player: "ben", about: "rematch-offered" }]);
    await back.say(rematch(false));
    expect(news()).toEqual([{ player: "ann", about: "rematch-declined" }]);
    const again = await room.connect(ANN);
    expect([again.last("rematch"), news()]).toEqual([{ type: "rematch", declinedBy: "white" }, []]);
    expect(back.all("settled")).toHaveLength(1);
  });
});

describe("a rematch", () => {
  test("that is withdrawn was not declined", async () => {
    const { ann, ben } = await startRoom();
    for (const message of [{ type: "resign" }, rematch(true), rematch(false)]) await ann.say(message);
    expect(ben.last("rematch")).toEqual({ type: "rematch" });
  });

  test.each(["blocked", "already-playing"])("is refused as %s when it is offered", async (reason) => {
    const { site, ann, ben } = await startRoom();
    await ann.say({ type: "resign" });
    site.answers["check-pair"] = () => ({ ok: false, reason });
    expect([await ann.say(rematch(true)), ben.all("rematch")]).toEqual([reason, []]);
  });
});

test("a block ends a challenge and a rematch offer, but no running game", async () => {
  const block = { type: "blocked", by: "ben", player: "ann" };
  const challenge = await openRoom(BY_POST, ["ann"]);
  await challenge.room.tell(block);
  expect(challenge.ann.last("set-up").setUp).toMatchObject({ status: "cancelled", cancelledBy: "ben" });

  const { room, ann, play, reports } = await startRoom(BY_POST);
  await room.tell(block);
  await play("E5");
  for (const message of [{ type: "resign" }, rematch(true)]) await ann.say(message);
  await room.tell(block);
  expect(reports().at(-1).news).toEqual([]);
});
