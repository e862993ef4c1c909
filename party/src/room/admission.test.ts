import { LIMITS } from "@hinoki-go/rules/protocol";
import { describe, expect, test } from "vitest";
import GameRoom from "../game/game-room.js";
import LobbyRoom from "../lobby/lobby-room.js";
import { readSiteRequest, signRequest, signTicket } from "../protocol/index.js";
import { person } from "../testing/fake-platform.js";
import { admittedPlayer, PLAYER_HEADER } from "./admission.js";

const SECRET = "a secret of some length";
const ANN = { ...person("ann"), name: "Änne 碁" };
const lobby = (id: string) => ({ id, env: { ROOMS_SECRET: SECRET } }) as never;
const ticket = ({ secret = SECRET, room = "game/g1", age = 0 } = {}) =>
  signTicket(secret, ANN, room as never, Date.now() - age);

describe("a socket", () => {
  const knock = (
    query: string,
    headers = {},
    Room = GameRoom as typeof GameRoom | typeof LobbyRoom,
    id = "g1",
  ) =>
    Room.onBeforeConnect(
      new Request(`http://rooms/parties/any/${id}?${query}`, { headers }) as never,
      lobby(id),
    );

  test("is let in as the player of its ticket, without the ticket or an id of its own choosing", async () => {
    const admitted = (await knock(`_pk=ben&ticket=${await ticket()}`)) as never as Request;
    expect(admittedPlayer(admitted as never)).toEqual(ANN);
    expect(admitted.url).toBe("http://rooms/parties/any/g1");
  });

  test("is turned away with a forged, expired or another room's ticket", async () => {
    const [payload, signature] = (await ticket()).split(".");
    const asBen = Buffer.from(
      Buffer.from(payload, "base64url").toString().replace('"ann"', '"ben"'),
    ).toString("base64url");
    for (const bad of [
      await ticket({ secret: "another secret" }),
      await ticket({ age: 60_000 }),
      await ticket({ room: "game/g2" }),
      await ticket({ room: "lobby" }),
      `${asBen}.${signature}`,
      `${payload}.${signature}.`,
      `${payload}.`,
      payload,
      "",
      "%00.%ff",
    ]) {
      expect(await knock(`ticket=${bad}`)).toMatchObject({ status: 401 });
    }
  });

  test("without a ticket is nobody, whatever it claims, and cannot enter the lobby", async () => {
    const claim = { [PLAYER_HEADER]: encodeURIComponent(JSON.stringify(ANN)) };
    expect(admittedPlayer((await knock("", claim)) as never)).toBeUndefined();
    expect(await knock("", claim, LobbyRoom, "lobby")).toMatchObject({ status: 401 });
    expect(await knock(`ticket=${await ticket({ room: "lobby" })}`, {}, LobbyRoom, "other")).toMatchObject({
      status: 404,
    });
  });
});

describe("a request", () => {
  const evict = { type: "evict", player: "ann" };
  const signed = ({ secret = SECRET, to = "game/g1", age = 0, body = evict as object } = {}) =>
    signRequest(secret, to as never, body, Date.now() - age);
  const post = (init: RequestInit) =>
    GameRoom.onBeforeRequest(new Request("http://rooms/parties/game/g1", init) as never, lobby("g1"));

  test("reaches a room only if the site signed it, lately, for that room", async () => {
    expect(await (await post(await signed())).json()).toEqual(evict);
    for (const init of [
      {},
      { method: "POST", body: JSON.stringify(evict) },
      { ...(await signed()), body: JSON.stringify({ ...evict, player: "ben" }) },
      await signed({ secret: "another secret" }),
      await signed({ to: "game/g2" }),
      await signed({ to: "site" }),
      await signed({ age: 6 * 60_000 }),
    ]) {
      expect(await post(init)).toMatchObject({ status: 401 });
    }
  });

  test("is checked for shape and size even so", async () => {
    expect(await post(await signed({ body: { type: "evict" } }))).toMatchObject({ status: 400 });
    expect(await post({ ...(await signed()), body: " ".repeat(LIMITS.requestSize + 1) })).toMatchObject({
      status: 413,
    });
  });

  test("from a stranger is refused before its body is read", async () => {
    const request = new Request("http://site/", await signed({ to: "site", secret: "another secret" }));
    expect(await readSiteRequest(request, SECRET, Date.now())).toMatchObject({ reason: "unsigned" });
    expect(request.bodyUsed).toBe(false);
  });

  test("reaches the site only if it was signed for the site", async () => {
    const body = { type: "report", game: "g1", number: 1, report: { type: "cancelled" } };
    const read = async (to: string) =>
      readSiteRequest(new Request("http://site/", await signed({ to, body })), SECRET, Date.now());
    expect(await read("site")).toEqual({ ok: true, value: body });
    expect(await read("lobby")).toMatchObject({ ok: false, reason: "unsigned" });
  });
});
