import { DEFAULT_TERMS } from "@hinoki-go/rules/protocol";
import { describe, expect, test, vi } from "vitest";
import { FakePlatform, person } from "../testing/fake-platform.js";
import { FakeSite, SECOND, useFakeTime } from "../testing/fake-site.js";
import { ANN, BEN, BY_POST, SPECTATOR } from "../testing/game-in-room.js";
import LobbyRoom from "./lobby-room.js";

useFakeTime();

async function openLobby() {
  const site = new FakeSite();
  const room = new FakePlatform(LobbyRoom, site.ask);
  return {
    site,
    room,
    ann: await room.connect(ANN),
    ben: await room.connect(BEN),
    sam: await room.connect(SPECTATOR),
  };
}

const started = (terms = DEFAULT_TERMS) => ({
  type: "game-started",
  game: { id: "g1", black: ANN, white: person("dora"), terms },
});

test("a challenge lapses in its time, also when the clock is set back", async () => {
  const { room, ann, ben } = await openLobby();
  await ann.say({ type: "challenge", player: BEN.id });
  vi.setSystemTime(Date.now() - 3600 * SECOND);
  await room.wait(50 * SECOND);
  expect(ben.last("yours").challenges).toHaveLength(1);
  await room.wait(15 * SECOND);
  expect(ben.last("yours").challenges).toEqual([]);
});

test("a challenge by name that is sent twice at once is asked for in turn, and leads to one game", async () => {
  const { site, room, ann } = await openLobby();
  let stored: string | undefined;
  site.answers["create-game"] = async ({ game }) => {
    const before = stored;
    await new Promise((resolve) => setTimeout(resolve, 10));
    stored = before ?? game;
    return { ok: true, game: stored };
  };
  const message = JSON.stringify({
    type: "challenge-by-name",
    name: "Dora",
    terms: { ...DEFAULT_TERMS, ...BY_POST },
  });
  ann.deliver(message);
  ann.deliver(message);
  await room.wait(SECOND);
  expect(ann.all("game").map(({ id }) => id)).toEqual([stored, stored]);
});

describe("someone in a live game", () => {
  test("cannot send or get a live challenge, and the sender is told who is busy", async () => {
    const { site, ann, ben } = await openLobby();
    site.answers["check-pair"] = ({ live }) =>
      live ? { ok: false, reason: "already-playing", player: "ann" } : undefined;
    await ann.say({ type: "challenge", player: "ben" });
    await ben.say({ type: "challenge", player: "ann" });
    for (const each of [ann, ben]) {
      expect(each.last("refused")).toMatchObject({ reason: "already-playing", player: "ann" });
      expect(each.last("yours").challenges).toEqual([]);
    }
  });

  test("loses the search and the challenges that were open when it began, but not to a correspondence game", async () => {
    const { room, ann, ben, sam } = await openLobby();
    await ann.say({ type: "challenge", player: "ben" });
    await sam.say({ type: "challenge", player: "ann" });
    await ann.say({ type: "seek", wishes: {} });
    await room.tell(started({ ...DEFAULT_TERMS, ...BY_POST }));
    expect(ann.last("yours")).toMatchObject({ challenges: [{}, {}], seek: {} });
    await room.tell(started());
    for (const each of [ann, ben]) expect(each.last("yours")).toEqual({ type: "yours", challenges: [] });
    expect(sam.last("unanswered").by.id).toBe("ann");
  });
});

describe("a search that cannot succeed ends with the reason", () => {
  const refusal = { ok: false, reason: "too-many-games", player: "ann" };

  test("at its start", async () => {
    const { site, ann } = await openLobby();
    site.answers["check-pair"] = () => refusal;
    expect(await ann.say({ type: "seek", wishes: BY_POST })).toBe("too-many-games");
    expect(ann.last("yours").seek).toBeUndefined();
  });

  test("when it finds someone, whose own search goes on", async () => {
    const { site, ann, ben } = await openLobby();
    site.answers["create-game"] = () => refusal;
    await ann.say({ type: "seek", wishes: BY_POST });
    await ben.say({ type: "seek", wishes: {} });
    expect([ann.last("refused").reason, ann.last("yours").seek]).toEqual(["too-many-games", undefined]);
    expect(ben.last("yours").seek).toBeDefined();
  });
});

test("a block ends the blocked player's challenge", async () => {
  const { room, ann, ben } = await openLobby();
  await ann.say({ type: "challenge", player: "ben" });
  await room.tell({ type: "blocked", by: "ben", player: "ann" });
  expect(ben.last("yours").challenges).toEqual([]);
});

test("a new name reaches chat, challenges, invitations and the list of games", async () => {
  const { site, room, ann, ben } = await openLobby();
  await room.tell(started({ ...DEFAULT_TERMS, ...BY_POST }));
  for (const message of [
    { type: "chat", text: "Hi" },
    { type: "challenge", player: "ben" },
    { type: "invite" },
  ])
    await ann.say(message);
  site.down = true;
  await room.tell({ type: "player-changed", player: { ...ANN, name: "Anna" } });
  const again = await room.connect(BEN);
  await again.say({ type: "read-invitation", code: ann.last("invitation").code });
  expect(again.last("lobby").games).toHaveLength(1);
  expect(JSON.stringify([again.inbox, ben.last("yours"), ben.last("chat-log")])).not.toContain("ANN");
});
