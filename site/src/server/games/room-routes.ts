import {
  isRoomName,
  readSiteRequest,
  signTicket,
  type RoomName,
  type SiteAnswers,
  type SiteRequest,
} from "@hinoki-go/party/protocol";
import { Hono, type Handler } from "hono";
import * as v from "valibot";
import { playerById, playerByName, publicPlayer } from "../accounts/players.js";
import { requireSession } from "../accounts/sessions.js";
import { readBody } from "../http/input.js";
import { Refusal } from "../http/refusal.js";
import type { Services } from "../services.js";
import { runningGames } from "./open-games.js";
import { applyReport, foldOrRefuse } from "./reports.js";
import { checkPair, createGame, startGame } from "./starting.js";

const TicketRequest = v.object({
  room: v.custom<RoomName>((room) => typeof room === "string" && isRoomName(room)),
});

async function answer(services: Services, request: SiteRequest): Promise<SiteAnswers[SiteRequest["type"]]> {
  const { db } = services;
  switch (request.type) {
    case "find-player": {
      const player = await playerByName(db, request.name);
      return { player: player && !player.closed ? publicPlayer(player) : undefined };
    }
    case "check-player":
      return { ok: (await playerById(db, request.player))?.closed === null };
    case "check-pair": {
      const checked = await checkPair(db, request.players);
      return checked.ok ? { ok: true } : checked;
    }
    case "create-game":
      return createGame(services, request);
    case "start":
      return startGame(services, request);
    case "report":
      await applyReport(services, request.game, request.number, request.report);
      return { ok: true };
    case "outages":
      return { outages: await services.heartbeat.outagesSince(request.since) };
    case "propose":
      return { dead: await services.deadStones(foldOrRefuse(request.events).game) };
    case "running-games":
      return { games: await runningGames(db) };
  }
}

/** Answers the rooms. Their signature takes the place of a session, an origin and a rate limit. */
export function answerRooms(services: Services): Handler {
  return async (c) => {
    const reading = await readSiteRequest(c.req.raw, services.roomsSecret, services.now());
    if (!reading.ok)
      throw new Refusal(reading.reason === "malformed" ? "invalid" : reading.reason, reading.detail);
    return c.json(await answer(services, reading.value));
  };
}

export function ticketRoutes(services: Services): Hono {
  return new Hono().post("/tickets", async (c) => {
    const { player } = await requireSession(c, services);
    const { room } = await readBody(c, TicketRequest);
    return c.json({
      ticket: await signTicket(services.roomsSecret, publicPlayer(player), room, services.now()),
    });
  });
}
