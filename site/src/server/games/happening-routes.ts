import { foldMatch } from "@hinoki-go/rules/match";
import { Hono } from "hono";
import type { Happening } from "../../api/games.js";
import { pictureOf } from "../../api/picture.js";
import { HttpRefusal } from "../http/refusal.js";
import type { Services } from "../services.js";
import { featuredRunningGame } from "./archive.js";

/** However many read the start page, the rooms are asked once in this time. */
const FRESH_MS = 2000;

async function featuredGame({ db, eventsOfRunningGame }: Services): Promise<Happening["game"]> {
  const info = await featuredRunningGame(db);
  const events = info ? await eventsOfRunningGame(info.id) : [];
  if (!info || events.length === 0) return undefined;
  const { id, terms, black, white } = info;
  const { position, moveNumber: moves, lastMove } = foldMatch(events).game;
  const last = lastMove?.point === "pass" ? undefined : lastMove?.point;
  return { id, terms, black, white, picture: pictureOf(position), moves, lastMove: last };
}

/** Who is here and the featured game, for readers, who have no socket. */
export function happeningRoutes(services: Services) {
  let latest: { at: number; answer: Promise<Happening> } | undefined;

  async function ask(): Promise<Happening> {
    const [people, game] = await Promise.all([
      services.askLobby({ type: "who-is-here" }),
      featuredGame(services),
    ]).catch(() => Promise.reject(new HttpRefusal("unavailable", "The rooms do not answer.")));
    return { people, game };
  }

  return new Hono().get("/happening", async (c) => {
    const now = services.now();
    if (!latest || Math.abs(now - latest.at) >= FRESH_MS) latest = { at: now, answer: ask() };
    return c.json(await latest.answer);
  });
}
