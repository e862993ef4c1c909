import { readSiteRequest, type SiteAnswers, type SiteRequest } from "@hinoki-go/party/protocol";
import type { Handler } from "hono";
import { BOT_MARK } from "../../api/credentials.js";
import { playerByName, publicPlayer } from "../accounts/players.js";
import { HttpRefusal } from "../http/refusal.js";
import type { Services } from "../services.js";
import { loadStudy, storeStudy } from "../studies/study-rooms.js";
import { runningGames } from "./open-games.js";
import { applyReport, foldOrRefuse } from "./reports.js";
import { checkPair, createGame, startGame } from "./starting.js";
import { noteChatters } from "./telling-rooms.js";

async function answer(services: Services, request: SiteRequest): Promise<SiteAnswers[SiteRequest["type"]]> {
  const { db } = services;
  switch (request.type) {
    case "find-player": {
      // Nobody types a program's mark.
      const player =
        (await playerByName(db, request.name)) ?? (await playerByName(db, request.name + BOT_MARK));
      return { player: player && !player.closed ? publicPlayer(player) : undefined };
    }
    case "check-pair": {
      const checked = await checkPair(db, request.players, request.live);
      return checked.ok ? { ok: true } : checked;
    }
    case "create-game":
      return createGame(services, request);
    case "start":
      return startGame(services, request);
    case "report":
      await applyReport(services, request.game, request.number, request.report);
      return { ok: true };
    case "chatters":
      return noteChatters(db, request.game, request.players);
    case "load-study":
      return loadStudy(db, request.study);
    case "store-study":
      return storeStudy(services, request);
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
      throw new HttpRefusal(reading.reason === "malformed" ? "invalid" : reading.reason, reading.detail);
    return c.json(await answer(services, reading.value));
  };
}
