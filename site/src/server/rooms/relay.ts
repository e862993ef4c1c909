import type { Socket } from "node:net";
import { CLOSE, type CloseReason } from "@hinoki-go/party/protocol";

/** What a client may leave unread. The rooms would otherwise keep it all, without bound. */
const UNREAD_BYTES = 2_000_000;
const KEEP_ALIVE_MS = 30_000;
const FAREWELL_MS = 5000;

function closeFrame(why: CloseReason): Buffer {
  const [code, reason] = CLOSE[why];
  return Buffer.from([0x88, reason.length + 2, code >> 8, code & 0xff, ...Buffer.from(reason)]);
}

/**
 * Passes bytes between a client and a room, without looking into them, until either end closes. Returns the
 * function with which the site closes the socket itself.
 */
export function relay(
  client: Socket,
  room: Socket,
  early: { fromClient: Buffer; fromRoom: Buffer },
  maySend: (bytes: number) => boolean,
): (why: CloseReason) => void {
  const dismiss = (why: CloseReason): void => {
    if (room.destroyed) return;
    client.write(closeFrame(why));
    room.destroy();
  };
  const toRoom = (chunk: Buffer): void => {
    if (room.destroyed) return;
    if (maySend(chunk.length)) room.write(chunk);
    else dismiss("too-much-data");
  };
  const toClient = (chunk: Buffer): void => {
    client.write(chunk);
    if (client.writableLength > UNREAD_BYTES) client.destroy();
  };

  for (const socket of [client, room]) {
    socket.setNoDelay(true).setTimeout(0).setKeepAlive(true, KEEP_ALIVE_MS);
    socket.on("error", () => socket.destroy());
  }
  // What is already written, such as a last move or a close frame, still goes out.
  const partWith = (socket: Socket): void => {
    if (socket.destroyed) return;
    socket.end();
    const timer = setTimeout(() => socket.destroy(), FAREWELL_MS).unref();
    socket.once("close", () => clearTimeout(timer));
  };
  client.on("data", toRoom).on("end", () => partWith(room));
  client.on("close", () => partWith(room));
  room.on("data", toClient).on("close", () => partWith(client));
  if (early.fromRoom.length > 0) toClient(early.fromRoom);
  if (early.fromClient.length > 0) toRoom(early.fromClient);
  return dismiss;
}
