import { startMatch, type MatchEvent } from "@hinoki-go/rules/match";
import { expect, test, vi } from "vitest";
import { RoomSocket } from "./room-socket.js";
import { RoomSource } from "./room-source.js";

vi.mock("./room-socket.js");

const START = startMatch({ size: 9, komi: 7.5, handicap: 0, time: { type: "none" }, kind: "rated" }, 0);
const played = (color, point, at): MatchEvent => ({ type: "played", color, point, at });

/** Black's source, with the room's end of its socket. */
function seated() {
  const host = { show: vi.fn(), refuse: vi.fn(), fail: vi.fn(), engine: () => new Promise(() => {}) };
  new RoomSource(host as never, "https://go.example.org", { id: "g1", status: "running" } as never);
  const [{ receive }] = vi.mocked(RoomSocket).mock.lastCall!;
  const connect = (...events: MatchEvent[]) => {
    receive({ type: "match", now: 0, players: {} as never, seat: "black", events: [...START, ...events] });
    return host.show.mock.lastCall![0].match;
  };
  return { host, receive, connect };
}

test("a reconnection keeps the game that is showing, unless the room has lost some of it", () => {
  const { connect } = seated();
  const { game } = connect(played("black", "E5", 1));
  expect(connect(played("black", "E5", 1), played("white", "C3", 2)).game.previous).toBe(game);
  const restored = connect(played("black", "E5", 1), { type: "outage", from: 1, to: 9, at: 9 });
  expect(restored.game.moves).toEqual([{ color: "black", point: "E5" }]);
});

test("the player is told of a late move, but not of the device's late proposal", () => {
  const { host, receive, connect } = seated();
  connect(played("black", "pass", 1), played("white", "pass", 2), {
    type: "marking-opened",
    at: 2,
    deadline: 9,
  });
  receive({ type: "refused", reason: "too-late" });
  expect(host.refuse).not.toHaveBeenCalled();
  connect();
  receive({ type: "refused", reason: "too-late" });
  expect(host.refuse.mock.calls).toEqual([["too-late"]]);
});
