import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import WebSocket, { WebSocketServer } from "ws";
import type { OnSessionEnd } from "../accounts/session-watch.js";
import { forwardSockets } from "./forward-sockets.js";

/** A site that forwards to a stand-in for the rooms. */
async function forwarding() {
  const rooms = new WebSocketServer({ host: "127.0.0.1", port: 0, perMessageDeflate: true });
  const site = createServer().listen(0, "127.0.0.1");
  await Promise.all([once(rooms, "listening"), once(site, "listening")]);
  const portOf = (server) => (server.address() as AddressInfo).port;
  const roomsUrl = `http://127.0.0.1:${portOf(rooms)}`;
  const watchers = new Set<OnSessionEnd>();
  const admission = {
    roomTicket: "for.room",
    watchSession: (onEnd: OnSessionEnd) => (watchers.add(onEnd), () => watchers.delete(onEnd)),
  };
  const sockets = forwardSockets(site, {
    roomsUrl,
    knowsRoom: async () => true,
    redeem: async (ticket) => (ticket === "good" ? admission : undefined),
    addressOf: () => "here",
  });
  onTestFinished(() => [sockets, site, rooms].forEach((each) => each.close()));

  const dial = (path = "/rooms/lobby?ticket=good") =>
    new WebSocket(`ws://127.0.0.1:${portOf(site)}${path}`, { headers: { cookie: "session=1" } });
  async function connect(path?: string) {
    const client = dial(path);
    const [[room, request]] = await Promise.all([once(rooms, "connection"), once(client, "open")]);
    return { client, room: room as WebSocket, request: request as IncomingMessage };
  }
  return { rooms, watchers, dial, connect };
}

test("only the handshake and the room's ticket reach the room, and messages and closes pass both ways", async () => {
  const { client, room, request } = await (await forwarding()).connect("/rooms/game/g1?_pk=x&ticket=good");
  expect(request.url).toBe("/parties/game/g1?ticket=for.room");
  expect(Object.keys(request.headers).sort()).toEqual([
    "connection",
    "host",
    "sec-websocket-key",
    "sec-websocket-version",
    "upgrade",
  ]);
  client.send("up");
  room.send("down");
  const heard = await Promise.all([once(room, "message"), once(client, "message")]);
  expect(heard.map(([data]) => String(data))).toEqual(["up", "down"]);
  room.close(4404);
  expect((await once(client, "close"))[0]).toBe(4404);
});

test("when a session ends, its socket is closed on both sides, and then watched no longer", async () => {
  const { watchers, connect } = await forwarding();
  const { client, room } = await connect();
  const closed = Promise.all([once(client, "close"), once(room, "close")]);
  for (const onEnd of watchers) onEnd("logged-out");
  expect([(await closed)[0][0], watchers.size]).toEqual([4401, 0]);
});

test("viewers at one address share what they may send, and a player there does not", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const { connect } = await forwarding();
  const [first, second] = [await connect("/rooms/game/g1"), await connect("/rooms/game/g2")];
  const player = await connect();
  const send = ({ client, room }) => {
    client.send(Buffer.alloc(200_000));
    return Promise.race([
      once(room, "message").then(() => "arrived"),
      once(client, "close").then(([code]) => code),
    ]);
  };
  expect([await send(first), await send(second), await send(player)]).toEqual(["arrived", 1009, "arrived"]);
});

test("a client that stops reading is dropped, and its neighbor is not", async () => {
  const { connect } = await forwarding();
  const [deaf, neighbor] = [await connect(), await connect()];
  deaf.client.pause();
  // The system's own buffers fill first.
  for (let sent = 0; deaf.room.readyState === WebSocket.OPEN && sent < 1000; sent++) {
    await new Promise((written) => deaf.room.send(Buffer.alloc(100_000), written));
  }
  expect(deaf.room.readyState).not.toBe(WebSocket.OPEN);
  deaf.client.terminate();
  neighbor.room.send("still here");
  expect(String((await once(neighbor.client, "message"))[0])).toBe("still here");
});

test("while the rooms are down, a socket is refused at once", async () => {
  const { rooms, dial } = await forwarding();
  await new Promise((closed) => rooms.close(closed));
  await expect(once(dial(), "open")).rejects.toThrow("503");
});
