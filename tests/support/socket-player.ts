import { DEFAULT_TERMS, type OnlineTerms } from "@hinoki-go/party/protocol";
import type { Color } from "@hinoki-go/rules";
import { RoomClient } from "./room-client.js";

export { RoomClient };

let guests = 0;

/** A guest who uses the site as any other client would: by its routes and sockets, with no browser. */
export class SocketPlayer {
  id = "";
  name = "";
  /** `name=value` of the session, with which a browser can become this player. */
  cookie = "";
  /** The site takes this from a proxy on loopback, so each guest has the limits of an address to itself. */
  private readonly headers = {
    "x-forwarded-for": `10.${(++guests >> 16) & 255}.${(guests >> 8) & 255}.${guests & 255}`,
  };

  private constructor(readonly siteUrl: string) {}

  static async guest(siteUrl: string): Promise<SocketPlayer> {
    const player = new SocketPlayer(siteUrl);
    const { id, name } = await player.request<{ id: string; name: string }>("POST", "guest");
    return Object.assign(player, { id, name });
  }

  static async withSession(siteUrl: string, token: string): Promise<SocketPlayer> {
    const player = Object.assign(new SocketPlayer(siteUrl), { cookie: `hinoki-session=${token}` });
    const { account } = await player.request<{ account: { id: string; name: string } }>("GET", "account");
    return Object.assign(player, { id: account.id, name: account.name });
  }

  /** Calls `/api/PATH`. Throws unless it succeeds. */
  async request<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    const headers = {
      ...this.headers,
      origin: this.siteUrl,
      cookie: this.cookie,
      "content-type": "application/json",
    };
    const response = await fetch(`${this.siteUrl}/api/${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path} got ${response.status}: ${text}`);
    this.cookie = response.headers.getSetCookie()[0]?.split(";")[0] ?? this.cookie;
    return (text ? JSON.parse(text) : undefined) as Answer;
  }

  async ticket(room: string): Promise<string> {
    return (await this.request<{ ticket: string }>("POST", "tickets", { room })).ticket;
  }

  /** Opens a socket to `lobby` or `game/ID`, and waits for the room's first message. */
  async enter(room: string, query = ""): Promise<RoomClient> {
    const client = await RoomClient.open(this.siteUrl, room, (await this.ticket(room)) + query, this.headers);
    await client.until(() => client.inbox.length > 0);
    return client;
  }
}

/** A socket without a ticket, once it has the match. */
export async function watchGame(siteUrl: string, id: string, headers = {}): Promise<RoomClient> {
  const client = await RoomClient.open(siteUrl, `game/${id}`, undefined, headers);
  await client.until(() => client.match);
  return client;
}

export interface ScriptedGame extends Record<Color, RoomClient> {
  id: string;
  players: Record<Color, SocketPlayer>;
  /** Plays these moves in turn, and returns when both players have seen the last. */
  play(...points: string[]): Promise<void>;
  close(): Promise<void>;
}

/** Takes two players through a challenge in the lobby, and returns the id of their set-up. */
export async function meet(one: SocketPlayer, other: SocketPlayer): Promise<string> {
  const lobbies = await Promise.all([one.enter("lobby"), other.enter("lobby")]);
  try {
    for (const lobby of lobbies) lobby.inbox.length = 0;
    lobbies[0].send({ type: "challenge", player: other.id });
    await lobbies[1].next("yours", ({ challenges }) => challenges.some(({ from }) => from.id === one.id));
    for (const lobby of lobbies) lobby.inbox.length = 0;
    lobbies[1].send({ type: "accept", player: one.id });
    const [{ id }] = await Promise.all(lobbies.map((lobby) => lobby.next("game")));
    for (const lobby of lobbies) lobby.send({ type: "going" });
    return id;
  } finally {
    await Promise.all(lobbies.map((lobby) => lobby.close()));
  }
}

/** A running game between two new guests, or the players given. By default it is rated, on 9×9, with 10+5. */
export async function startGame(
  siteUrl: string,
  terms: Partial<OnlineTerms> = {},
  pair?: [SocketPlayer, SocketPlayer],
): Promise<ScriptedGame> {
  const players = pair ?? (await Promise.all([SocketPlayer.guest(siteUrl), SocketPlayer.guest(siteUrl)]));
  const id = await meet(...players);
  const clients = await Promise.all(players.map((player) => player.enter(`game/${id}`)));
  clients[0].send({ type: "change-terms", terms: { ...DEFAULT_TERMS, ...terms } });
  await clients[1].next("set-up", ({ setUp }) => setUp.revision === 1);
  clients[1].send({ type: "accept-terms", revision: 1 });
  return scriptGame(id, players, clients);
}

/** The game of two players who have entered its room, once play has begun. */
export async function scriptGame(
  id: string,
  players: SocketPlayer[],
  clients: RoomClient[],
): Promise<ScriptedGame> {
  await Promise.all(clients.map((client) => client.until(() => client.match)));
  const [black, white] = clients[0].seat === "black" ? [0, 1] : [1, 0];
  const game: ScriptedGame = {
    id,
    black: clients[black],
    white: clients[white],
    players: { black: players[black], white: players[white] },
    async play(...points) {
      for (const point of points) {
        const { toPlay, moveNumber } = game.black.match.game;
        await game[toPlay].play(point);
        for (const each of [game.black, game.white])
          await each.until(() => each.match.game.moveNumber > moveNumber);
      }
    },
    close: async () => void (await Promise.all([game.black.close(), game.white.close()])),
  };
  return game;
}
