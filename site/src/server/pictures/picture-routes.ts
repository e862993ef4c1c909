// `/pictures/…` is the preview of the frame `/embed/…`, as a PNG.
import { capturePuzzleIds, dailyPuzzleId, puzzleIds } from "@hinoki-go/board-element/puzzles";
import { DELETED_NAME, type MatchEvent } from "@hinoki-go/rules/match";
import { Hono, type Context } from "hono";
import { HTTPException } from "hono/http-exception";
import { readEmbedOptions, type Embed } from "../../api/embeds.js";
import type { OnlineGameInfo } from "../../api/games.js";
import type { Player } from "../../api/players.js";
import type { StudyCopy } from "../../api/studies.js";
import type { Language } from "../../language/languages.js";
import { answerError, HttpRefusal } from "../http/refusal.js";
import type { Log } from "../log.js";
import { embedAt } from "../pages/frame-address.js";
import type { CardRequest, CardSubject } from "./card.js";

/** How many seconds a picture is kept, here and by others. Even an ended game changes when an account is deleted. */
const KEPT = { changing: 30, settled: 3600 };
const MOST_KEPT = 100;
const MOST_WAITING = 16;

export interface PictureSources {
  log: Log;
  now(): number;
  /** Counts a picture that has to be drawn against the visitor, or throws. */
  spend(c: Context): void;
  findGame(id: string): Promise<OnlineGameInfo | undefined>;
  findStudy(id: string): Promise<StudyCopy | undefined>;
  eventsOfRunningGame(id: string): Promise<MatchEvent[]>;
  draw(request: CardRequest): Promise<Uint8Array | undefined>;
}

interface KeptPicture {
  png: Promise<Uint8Array | undefined>;
  until: number;
}

const seated = ({ name, rank }: Player): { name?: string; rank?: string } =>
  name === DELETED_NAME ? {} : { name, rank };

export function pictureRoutes(sources: PictureSources) {
  const { now } = sources;
  const kept = new Map<string, KeptPicture>();
  let waiting = 0;

  async function subjectOf(embed: Embed, date?: string): Promise<[CardSubject, seconds: number] | undefined> {
    if ("sgf" in embed) return [embed, KEPT.settled];
    if (embed.kind === "lesson") return undefined;
    if (embed.kind === "study") {
      const copy = await sources.findStudy(embed.id);
      return copy && [{ kind: "study", ...copy }, KEPT.changing];
    }
    if (embed.kind !== "game") {
      const today = new Date(now()).toISOString().slice(0, 10);
      const id = embed.kind === "daily" ? dailyPuzzleId(date ?? today) : embed.id;
      const exists = id && [capturePuzzleIds(), ...puzzleIds()].flat().includes(id);
      return exists ? [{ kind: "shipped-puzzle", id }, KEPT.settled] : undefined;
    }
    const game = await sources.findGame(embed.id);
    if (game?.status !== "running" && game?.status !== "finished") return undefined;
    const events = game.status === "finished" ? game.events : await sources.eventsOfRunningGame(game.id);
    const players = { black: seated(game.black), white: seated(game.white) };
    const isSettled = game.status === "finished" && game.id === embed.id;
    return events.length
      ? [{ kind: "game", events, players }, isSettled ? KEPT.settled : KEPT.changing]
      : undefined;
  }

  /** Those who ask while a picture is being drawn wait for the same one. */
  function pictureFor(c: Context, embed: Embed, query: URLSearchParams): KeptPicture {
    const {
      lang = "en",
      date,
      move,
      node,
      figure,
      view,
    } = readEmbedOptions(query) as Record<string, string | undefined>;
    const place = { move, node, figure, view };
    // A packed record is much shorter than its text.
    const key = JSON.stringify([c.req.path, query.get("z") || embed, lang, date, place]);
    const known = kept.get(key);
    if (known && known.until > now()) return known;
    sources.spend(c);
    if (waiting >= MOST_WAITING)
      throw new HttpRefusal("unavailable", "Too many pictures are being drawn.", 5);
    const draw = async (): Promise<Uint8Array | undefined> => {
      const [subject, seconds = KEPT.changing] = (await subjectOf(embed, date)) ?? [];
      picture.until = now() + seconds * 1000;
      return subject && sources.draw({ subject, language: lang as Language, place });
    };
    waiting++;
    const picture: KeptPicture = { png: draw().finally(() => waiting--), until: Infinity };
    picture.png.catch(() => kept.delete(key));
    kept.delete(key);
    kept.set(key, picture);
    if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value!);
    return picture;
  }

  return new Hono()
    .onError((error, c) =>
      error instanceof HTTPException ? error.getResponse() : answerError(error, c, sources.log),
    )
    .get("/pictures/*", async (c) => {
      const frame = new URL(c.req.url);
      frame.pathname = frame.pathname.replace(/^\/pictures(.*)\.png$/, "/embed$1");
      const embed = embedAt(frame)?.embed;
      if (!embed) throw new HttpRefusal("not-found", "There is no such picture.");
      const picture = pictureFor(c, embed, frame.searchParams);
      const png = await picture.png;
      if (!png) return c.redirect("/preview.png");
      return c.body(png as Uint8Array<ArrayBuffer>, 200, {
        "content-type": "image/png",
        "cache-control": `public, max-age=${Math.max(0, Math.floor((picture.until - now()) / 1000))}`,
        "x-content-type-options": "nosniff",
        "access-control-allow-origin": "*",
      });
    });
}
