import { startMatch, type MatchEvent } from "@hinoki-go/rules/match";
import { expect, onTestFinished, test, vi } from "vitest";
import { RoomClient } from "../../room-client/room-client.js";
import { matchTime } from "./steady-now.js";
import { RoomSource } from "./room-source.js";

vi.mock("../../room-client/room-client.js");

const START = startMatch({ size: 9, komi: 7.5, handicap: 0, time: { type: "none" }, kind: "rated" }, 0);
const played = (color, point, at): MatchEvent => ({ type: "played", color, point, at });
const [E5, C3] = [played("black", "E5", 1), played("white", "C3", 2)];

/** Black's source, with the client's end of it. */
function seated() {
  const host = { show: vi.fn(), refuse: vi.fn(), fail: vi.fn(), engine: () => new Promise(() => {}) };
  const source = new RoomSource(host as never, "https://go.example.org", {
    id: "g1",
    status: "running",
  } as never);
  const [{ receive, seen, changed }] = vi.mocked(RoomClient).mock.lastCall!;
  const connect = (events: MatchEvent[], from?: number) => {
    receive({ type: "match", now: 0, players: {}, seat: "black", from, events });
    return host.show.mock.lastCall![0].match;
  };
  return {
    source,
    changed,
    host,
    receive,
    seen,
    connect,
    client: vi.mocked(RoomClient).mock.instances.at(-1)!,
  };
}

test("a reconnection resumes the game that is showing", () => {
  const { connect, seen } = seated();
  const { game } = connect([...START, E5]);
  expect(seen()).toBe(2);
  expect(connect([E5, C3], 1).game.previous).toBe(game);
  expect(seen()).toBe(3);
});

test("a room that has taken another course is asked for the whole match", () => {
  const { connect, seen, client } = seated();
  connect([...START, E5, C3]);
  const outage: MatchEvent = { type: "outage", from: 1, to: 9, at: 9 };
  connect([outage], 2);
  expect([client.reconnect.mock.calls.length, seen()]).toEqual([1, undefined]);
  expect(connect([...START, E5, outage]).game.moves).toEqual([{ color: "black", point: "E5" }]);
  expect(seen()).toBe(3);
});

test("the player is told of a late move, but not of the device's late proposal", () => {
  const { host, receive } = seated();
  receive({ type: "refused", reason: "too-late" }, { type: "propose", dead: [] });
  receive({ type: "refused", reason: "too-late" }, { type: "play", point: "E5" });
  expect(host.refuse.mock.calls).toEqual([["too-late", { type: "play", point: "E5" }]]);
});

test("the room's time goes on as it did when the device's clock is set, and follows a pong after a sleep", () => {
  const { host, connect, receive } = seated();
  const shownTime = () => matchTime(host.show.mock.lastCall![0]);
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  connect([...START, E5]);
  vi.setSystemTime(Date.now() - 3_600_000);
  vi.advanceTimersByTime(4000);
  expect(shownTime()).toBe(4000);
  receive({ type: "pong", now: 60_000 });
  expect(shownTime()).toBe(60_000);
});

test("a player who is shut out of the room is sent to the site for the end", async () => {
  const { source, connect, client, changed } = seated();
  connect([...START, E5]);
  client.status = "banned";
  changed();
  expect(await Promise.race([source.over, "waits"])).toBe(false);
});
