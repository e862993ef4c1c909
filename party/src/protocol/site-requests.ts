// What the rooms ask of the site. Any request may arrive twice, and must then get the same answer.
import type { Color, Point } from "@hinoki-go/rules";
import type { PublicPlayer } from "@hinoki-go/rules/match";
import {
  Focus,
  Id,
  MatchEvents,
  Name,
  OnlineTerms,
  PackedRecord,
  WholeNumber,
  type Member,
  type PairRefusal,
  type RunningGame,
} from "@hinoki-go/rules/protocol";
import * as v from "valibot";
import { NewGame } from "./room-requests.js";
import { postSigned, readSigned, type SignedReading } from "./signed-request.js";

export const SITE_PATH = "/api/rooms";

/** What a player is to learn of a correspondence game, apart from whose turn it is. */
const News = v.object({
  player: Id,
  about: v.picklist([
    "undo-offered",
    "abort-offered",
    "rematch-offered",
    "rematch-declined",
    "called-off",
    "expired",
    "ended",
  ]),
});
export type News = v.InferOutput<typeof News>;

const Report = v.variant("type", [
  /** Who has to act in a correspondence game, or to answer its set-up (then `moves` is missing). Perhaps nobody. */
  v.object({
    type: v.literal("waiting"),
    players: v.array(Id),
    terms: OnlineTerms,
    moves: v.optional(WholeNumber),
    deadline: v.optional(v.number()),
    news: v.optional(v.array(News)),
  }),
  v.object({ type: v.literal("finished"), events: MatchEvents }),
  /** The set-up was declined or has expired. Anything held for it goes back. */
  v.object({ type: v.literal("cancelled") }),
  /** After either end: what its players have yet to see or answer, for as long as the room lasts. */
  v.object({ type: v.literal("aftermath"), news: v.array(News), until: v.number() }),
]);
export type Report = v.InferOutput<typeof Report>;

const Pair = v.tuple([Id, Id]);

const SiteRequest = v.variant("type", [
  v.object({ type: v.literal("find-player"), name: Name }),
  /** Could these two begin a game now, live or by correspondence? With one player: could they, with anyone? */
  v.object({
    type: v.literal("check-pair"),
    players: v.union([Pair, v.tuple([Id])]),
    live: v.optional(v.boolean(), false),
  }),
  /** The site checks the pair, stores the game as being set up, and sends `create` to its room before it answers. */
  v.object({ type: v.literal("create-game"), players: Pair, ...NewGame.entries }),
  /** Holds both stakes and, unless it is correspondence, takes both live seats. After a no it may be asked anew. */
  v.object({ type: v.literal("start"), game: Id, terms: OnlineTerms, black: Id, white: Id }),
  /** Numbers rise, perhaps with gaps. One that is not above the last applied is acknowledged and ignored. */
  v.object({ type: v.literal("report"), game: Id, number: WholeNumber, report: Report }),
  /** These spectators have lines in the game's chat, so its room must hear what becomes of their accounts. */
  v.object({ type: v.literal("chatters"), game: Id, players: v.array(Id) }),
  /** The outages that ended after `since`, oldest first, with one that lasts until now if the heartbeat is late. */
  v.object({ type: v.literal("outages"), since: v.number() }),
  /** The engine's dead stones for the position that these events lead to. */
  v.object({ type: v.literal("propose"), game: Id, events: MatchEvents }),
  /** Every live game, and as many correspondence games as are worth listing. */
  v.object({ type: v.literal("running-games") }),
  v.object({ type: v.literal("load-study"), study: Id }),
  /** One whose `revision` is not above the last is acknowledged and ignored. `chatters` have lines in the chat. */
  v.object({
    type: v.literal("store-study"),
    study: Id,
    revision: WholeNumber,
    copy: v.object({ record: PackedRecord, focus: Focus }),
    editors: v.array(Id),
    chatters: v.array(Id),
  }),
]);
export type SiteRequest = v.InferOutput<typeof SiteRequest>;

/** A study as the site keeps it. */
export interface StoredStudy {
  record: PackedRecord;
  focus: Focus;
  revision: number;
  owner: Member;
  editors: Member[];
  /** The ids of those whose game it reviews. The name of one who deletes their account leaves the record. */
  players: Partial<Record<Color, string>>;
}

export type PairRefused = { ok: false; reason: PairRefusal; /** Whom it concerns. */ player?: string };

/** The JSON that answers each request, with status 200. Any other status means "ask again". */
export interface SiteAnswers {
  "find-player": { player?: PublicPlayer };
  "check-pair": { ok: true } | PairRefused;
  /** `game` names another if the same challenge is already open. */
  "create-game": { ok: true; game?: string } | PairRefused;
  /** A yes repeats the terms and colors of the first yes. A no may bring the two players as they are now. */
  start:
    | { ok: true; terms: OnlineTerms; players: Record<Color, PublicPlayer> }
    | (PairRefused & { current?: PublicPlayer[] });
  report: { ok: true };
  /** Those of them who are banned or deleted already. */
  chatters: { closed: string[] };
  outages: { outages: { from: number; to: number }[] };
  /** Missing if there is no such study. */
  "load-study": { study?: StoredStudy };
  /** Whether the study is deleted, and which of those named are banned or deleted. */
  "store-study": { gone: boolean; closed: string[] };
  propose: { dead: Point[] };
  "running-games": { games: RunningGame[] };
}

export type AskSite = <Request extends SiteRequest>(
  request: Request,
) => Promise<SiteAnswers[Request["type"]]>;

/** The engine needs time, whereas players wait while a room asks for outages. */
const TIMEOUTS: Partial<Record<SiteRequest["type"], number>> = { propose: 30_000, outages: 4000 };

export function siteAt(siteUrl: string, secret: string): AskSite {
  return async (request) => {
    const timeout = TIMEOUTS[request.type] ?? 10_000;
    return postSigned(new URL(SITE_PATH, siteUrl), { secret, to: "site", timeout }, request);
  };
}

export function readSiteRequest(
  request: Request,
  secret: string,
  now: number,
): Promise<SignedReading<SiteRequest>> {
  return readSigned(request, { secret, to: "site", now }, SiteRequest);
}
