import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { askLobbyAt, eventsInRoom, roomsAt, type TellRoom } from "@hinoki-go/party/protocol";
import { getRequestListener } from "@hono/node-server";
import { Passwords } from "./accounts/passwords.js";
import { SessionWatch } from "./accounts/session-watch.js";
import { createApp } from "./app.js";
import { startChores } from "./chores.js";
import { checkFreeSpace, lockRooms, prepareDataFolder } from "./data-folder.js";
import { lastingSecret } from "./database/secrets.js";
import { gameInfo, namesIn } from "./games/archive.js";
import { isAnyonePlayingLive } from "./games/open-games.js";
import { StandIn } from "./games/stand-in.js";
import { statusOf } from "./games/stored-game.js";
import { Turns } from "./games/turns.js";
import { Heartbeat } from "./heartbeat.js";
import { addressOf, visitorAddress } from "./http/address.js";
import { listen, localUrl, stopListening } from "./http/listen.js";
import { RateLimits } from "./http/rate-limits.js";
import { DIST, openSiteDatabase } from "./installation.js";
import type { Log } from "./log.js";
import { pageRoutes } from "./pages/index.js";
import { CardThread } from "./pictures/card-thread.js";
import { pictureRoutes } from "./pictures/picture-routes.js";
import { Push } from "./push/push.js";
import { forwardSockets } from "./rooms/forward-sockets.js";
import { startRooms } from "./rooms/supervisor.js";
import { redeemTicket } from "./rooms/ticket-routes.js";
import { runnableWorkerd } from "./rooms/workerd-binary.js";
import type { Services } from "./services.js";
import { databaseFileOf, roomsFolderIn, type Settings } from "./settings.js";
import { isAnyStudyInUse, studyCopy, studyInfo } from "./studies/stored-studies.js";

/** Registers what undoes a step of the start. These run last first, at the end or when a later step fails. */
type OnStop = (undo: () => unknown) => void;

/** Brings up the database, the site and the rooms behind one port, and returns the site's address. */
export async function serve(settings: Settings, log: Log, onStop: OnStop): Promise<string> {
  const { dataDir, publicUrl, databaseUrl } = settings;
  const server = await listen(settings);
  onStop(() => server.close());
  let handle = getRequestListener(() => new Response("Hinoki is starting.", { status: 503 }));
  server.on("request", (request, response) => void handle(request, response));

  if (!settings.roomsUrl || databaseFileOf(databaseUrl)) prepareDataFolder(dataDir);
  if (!settings.roomsUrl) onStop(await lockRooms(dataDir));
  const db = await openSiteDatabase(databaseUrl, { create: true });
  onStop(() => db.close());
  const standIn = new StandIn();
  onStop(() => standIn.stop());

  const now = Date.now;
  const steadyNow = (): number => performance.now();
  const secret =
    settings.roomsSecret ?? (await lastingSecret(db, "rooms", () => randomBytes(32).toString("hex")));
  const tellRoom: TellRoom = (room, request) => roomsAt(roomsUrl, secret)(room, request);
  const checkRooms = async (): Promise<void> => {
    if (!settings.roomsUrl) await checkFreeSpace(dataDir);
    await tellRoom("lobby", { type: "ping" });
  };
  // In a room that is awake, workerd holds the time still until the clock has caught up.
  const onSetBack = (): void => ownRooms?.restart();
  const heartbeat = new Heartbeat({
    onSetBack,
    db,
    checkRooms,
    log,
    now,
    steadyNow,
    mayRest: !!settings.roomsUrl,
  });
  const ownRooms = settings.roomsUrl
    ? undefined
    : await startRooms({
        binary: runnableWorkerd(),
        bundleDir: join(DIST, "rooms"),
        dataDir: roomsFolderIn(dataDir),
        siteUrl: localUrl(server),
        port: settings.roomsPort,
        secret,
        log,
        onRestart: () => heartbeat.noteBreak(),
        isNeeded: async () => (await isAnyonePlayingLive(db, now())) || isAnyStudyInUse(db, now()),
      });
  const roomsUrl = settings.roomsUrl ?? ownRooms!.url;

  const services: Services = {
    ...{ settings, db, log, now, heartbeat, tellRoom, roomsSecret: secret },
    askLobby: askLobbyAt(roomsUrl, secret),
    eventsOfRunningGame: (id) => eventsInRoom(roomsUrl, secret, id),
    limits: new RateLimits(steadyNow),
    passwords: new Passwords(),
    sessionWatch: new SessionWatch(db, log, now),
    settlements: new Turns(),
    push: new Push(db, log, publicUrl),
    deadStones: (game) => standIn.deadStones(game),
  };
  onStop(() => stopListening(server));
  onStop(() => ownRooms?.stop());
  const cards = new CardThread(new URL("card-thread.js", import.meta.url));
  onStop(() => cards.stop());
  const pictures = pictureRoutes({
    log,
    now,
    spend: (c) => services.limits.spend("picturesByAddress", addressOf(c, settings)),
    findGame: (id) => gameInfo(db, id),
    findStudy: async (id) => (await studyInfo(db, id)) && studyCopy(db, id),
    eventsOfRunningGame: services.eventsOfRunningGame,
    draw: (request) => cards.draw(request),
  });
  const pages = pageRoutes({
    dist: DIST,
    publicUrl,
    findPlayers: (id) => namesIn(db, id),
    findStudy: (id) => studyInfo(db, id),
  });
  handle = getRequestListener(createApp(services).route("/", pictures).route("/", pages).fetch);
  const sockets = forwardSockets(server, {
    roomsUrl,
    knowsRoom: async (room) => {
      const [kind, id] = room.split("/");
      return kind === "lobby" || !!(await (kind === "game" ? statusOf(db, id) : studyInfo(db, id)));
    },
    redeem: (ticket, room) => redeemTicket(services, ticket, room),
    addressOf: (request) => visitorAddress(request, settings.proxies),
  });
  onStop(() => sockets.close());

  onStop(await startChores(services));
  return publicUrl ?? localUrl(server);
}
