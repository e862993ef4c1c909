import { foldMatch } from "@hinoki-go/rules/match";
import { DEFAULT_TERMS, type OnlineTerms } from "@hinoki-go/rules/protocol";
import GameRoom from "../game/game-room.js";
import { FakePlatform, person, type FakeSocket } from "./fake-platform.js";
import { FakeSite } from "./fake-site.js";

export const [ANN, BEN, SPECTATOR] = [person("ann"), person("ben"), person("sam")];
export const BY_POST = { time: { type: "correspondence", days: 1 } } as const;

/** The events that a socket was told, and the match that they fold to. */
export const eventsOf = (socket: FakeSocket) => socket.inbox.flatMap(({ events }) => events ?? []);
export const matchOf = (socket: FakeSocket) => foldMatch(eventsOf(socket));

/** A game's room in set-up, with both players connected. The lot falls on Ann. */
export async function openRoom(terms: Partial<OnlineTerms> = {}, accepted: string[] = []) {
  const site = new FakeSite();
  const room = new FakePlatform(GameRoom, site.ask);
  const create = {
    type: "create",
    game: "g1",
    players: [ANN, BEN],
    terms: { ...DEFAULT_TERMS, ...terms },
    accepted,
    black: "ann",
  };
  await room.tell(create);
  const [ann, ben] = [await room.connect(ANN), await room.connect(BEN)];
  async function play(...points: string[]) {
    for (const point of points) {
      const refusal = await (matchOf(ann).game.toPlay === "black" ? ann : ben).say({ type: "play", point });
      if (refusal) throw new Error(`${point} was refused: ${refusal}`);
    }
  }
  const reports = () => site.asked("report").map(({ report }) => report);
  return { site, room, ann, ben, play, reports, create };
}

/** A running game in which Ann has Black. */
export const startRoom = (terms: Partial<OnlineTerms> = {}) => openRoom(terms, ["ann", "ben"]);
