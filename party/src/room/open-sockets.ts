import type { PublicPlayer } from "@hinoki-go/rules/match";
import type * as Party from "partykit/server";

/** A socket's state is its player, or null without a ticket. It outlasts hibernation. */
export type Socket = Party.Connection<PublicPlayer>;

/** The open sockets of a room, by player. PartyKit's own tags and ids are never relied on. */
export class OpenSockets<Message> {
  private readonly sockets = new Set<Socket>();
  private readonly byPlayer = new Map<string, Socket[]>();

  get size(): number {
    return this.sockets.size;
  }

  add(socket: Socket): void {
    this.sockets.add(socket);
    if (socket.state) this.byPlayer.set(socket.state.id, [...this.socketsOf(socket.state.id), socket]);
  }

  remove(socket: Socket): void {
    this.sockets.delete(socket);
    if (!socket.state) return;
    const others = this.socketsOf(socket.state.id).filter((each) => each !== socket);
    if (others.length > 0) this.byPlayer.set(socket.state.id, others);
    else this.byPlayer.delete(socket.state.id);
  }

  includes(socket: Socket): boolean {
    return this.sockets.has(socket);
  }

  has(player: string): boolean {
    return this.byPlayer.has(player);
  }

  /** Oldest first. */
  socketsOf(player: string): Socket[] {
    return this.byPlayer.get(player) ?? [];
  }

  all(): Socket[] {
    return [...this.sockets];
  }

  /** A player as their newest ticket has them. */
  player(id: string): PublicPlayer | undefined {
    return this.socketsOf(id).at(-1)?.state ?? undefined;
  }

  players(): PublicPlayer[] {
    return [...this.byPlayer.keys()].flatMap((id) => this.player(id) ?? []);
  }

  /** The message is serialized once, however many get it. */
  send(sockets: Iterable<Socket>, message: Message): void {
    const text = JSON.stringify(message);
    for (const socket of sockets) {
      try {
        socket.send(text);
      } catch {
        // It is closing, and must not keep the message from the others.
      }
    }
  }

  tell(player: string, message: Message): void {
    this.send(this.socketsOf(player), message);
  }

  broadcast(message: Message): void {
    this.send(this.sockets, message);
  }
}
