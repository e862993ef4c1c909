// What the site tells the rooms. Any request may be repeated.
import type { MatchEvent } from "@hinoki-go/rules/match";
import { Id, OnlineTerms, PublicPlayer, RunningGame, type OpenChallenge } from "@hinoki-go/rules/protocol";
import * as v from "valibot";
import { partyPath, type RoomName } from "./room-names.js";
import { postSigned, readSigned, type SignedReading } from "./signed-request.js";

/** What the site passes on unchanged from `create-game` to `create`. */
export const NewGame = v.object({
  game: Id,
  terms: OnlineTerms,
  /** The players who already accept these terms. */
  accepted: v.array(Id),
  /** Who takes Black in place of the lot, in a rematch. */
  black: v.optional(Id),
});

const RoomRequest = v.variant("type", [
  /** To any room: answers, and does nothing else. */
  v.object({ type: v.literal("ping") }),
  /** To any room, on a ban or a deleted account: the player resigns or cancels, and is shut out. */
  v.object({ type: v.literal("evict"), player: Id, deleted: v.optional(v.boolean()) }),
  /** To any room: a new name or Elo. */
  v.object({ type: v.literal("player-changed"), player: PublicPlayer }),
  /** To any room: challenges and offers of a rematch between these two end. */
  v.object({ type: v.literal("blocked"), by: Id, player: Id }),
  /** To a game's room: opens the set-up. */
  v.object({ type: v.literal("create"), players: v.tuple([PublicPlayer, PublicPlayer]), ...NewGame.entries }),
  /** To a game's room: answers with the events so far. */
  v.object({ type: v.literal("events") }),
  /** To a game's room: the site has news for its players, such as a study of the game. */
  v.object({ type: v.literal("noted") }),
  /** To a study's room: gives the site what it lacks, before it answers. */
  v.object({ type: v.literal("hand-over") }),
  /** To a study's room: this editor gives up their right. */
  v.object({ type: v.literal("leave"), player: Id }),
  /** To a study's or a game's room: the study is deleted, or the site has cancelled the game. */
  v.object({ type: v.literal("erase") }),
  /** To the lobby. One that is lost does no harm, as the lobby also asks for `running-games` now and then. */
  v.object({ type: v.literal("game-started"), game: RunningGame }),
  v.object({ type: v.literal("game-ended"), game: Id }),
  /** To the lobby, which passes it on to those of them who are here. */
  v.object({ type: v.literal("games-changed"), players: v.array(Id) }),
  /** To the lobby: see `LobbyAnswers`. */
  v.object({ type: v.literal("who-is-here") }),
  v.object({ type: v.literal("posted-by"), player: Id }),
]);
export type RoomRequest = v.InferOutput<typeof RoomRequest>;

/** Resolves once the room has stored what it was told, and throws if it did not answer so. */
export type TellRoom = (room: RoomName, request: RoomRequest) => Promise<void>;

export function roomsAt(roomsUrl: string, secret: string): TellRoom {
  return async (room, request) => {
    await postSigned(new URL(partyPath(room), roomsUrl), { secret, to: room, timeout: 8000 }, request);
  };
}

interface LobbyAnswers {
  /** How many people are in the lobby or in a live game, and the strongest few. Programs do not count. */
  "who-is-here": { count: number; strongest: PublicPlayer[] };
  "posted-by": { challenges: OpenChallenge[] };
}

export type AskLobby = <Request extends RoomRequest & { type: keyof LobbyAnswers }>(
  request: Request,
) => Promise<LobbyAnswers[Request["type"]]>;

export function askLobbyAt(roomsUrl: string, secret: string): AskLobby {
  return (request) =>
    postSigned(new URL(partyPath("lobby"), roomsUrl), { secret, to: "lobby", timeout: 4000 }, request);
}

/** A running game's events, which only its room has. */
export async function eventsInRoom(roomsUrl: string, secret: string, game: string): Promise<MatchEvent[]> {
  const to: RoomName = `game/${game}`;
  const url = new URL(partyPath(to), roomsUrl);
  const answer = await postSigned<{ events?: MatchEvent[] }>(
    url,
    { secret, to, timeout: 4000 },
    { type: "events" },
  );
  return answer.events ?? [];
}

export function readRoomRequest(
  request: Request,
  secret: string,
  room: RoomName,
  now: number,
): Promise<SignedReading<RoomRequest>> {
  return readSigned(request, { secret, to: room, now }, RoomRequest);
}
