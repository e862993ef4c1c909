import { mkdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Log } from "../log.js";
import { removeEmptyRoomFiles } from "./empty-files.js";
import { heldMb, Renewal } from "./renewal.js";
import { launchWorkerd, type Workerd, type WorkerdOptions } from "./workerd.js";

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 5000;
const WEIGH_EVERY_MS = 5000;
const TIDY_EVERY_MS = 3_600_000;
/**
 * workerd warns when a room moves an alarm that is about to ring, though the moved one rings as it should; and that
 * its cache of compiled scripts does not fit our flags for V8.
 */
const HARMLESS = /SQLite alarm (handler canceled|overdue)|bootstrap compile cache failed/;

interface RoomsOptions extends WorkerdOptions {
  log: Log;
  /** On loopback. Without it, any free one. */
  port?: number;
  /** Called before the rooms start again and once they have: the outage must be on record when they first ask. */
  onRestart(): void;
  /** Whether a game would notice a restart. */
  isNeeded(): Promise<boolean>;
}

interface Rooms {
  /** Stays the same across restarts. */
  url: string;
  /** Replaces the process. Nothing that is stored is lost. */
  restart(): void;
  /** Resolves when nothing of the rooms runs any more. */
  stop(): Promise<void>;
}

/** Runs the rooms as a child, and starts them again whenever they die. Throws if the first start fails. */
export async function startRooms(options: RoomsOptions): Promise<Rooms> {
  const { log } = options;
  const stopping = new AbortController();
  const launch = (port: number): Workerd =>
    launchWorkerd(options, port, (line) => {
      if (!HARMLESS.test(line)) log.error("rooms", line.replace(/ticket=[\w.-]+/g, "ticket=…"));
    });

  mkdirSync(options.dataDir, { recursive: true });
  let workerd = launch(options.port ?? 0);
  const port = await workerd.listening;

  async function supervise(): Promise<void> {
    for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      const began = performance.now();
      await workerd.ended;
      if (performance.now() - began > LONGEST_PAUSE_MS) pause = FIRST_PAUSE_MS;
      // Ctrl-C reaches workerd as well, and the pause lets the site's own shutdown begin.
      await sleep(pause, undefined, { signal: stopping.signal }).catch(() => undefined);
      if (stopping.signal.aborted) return;
      options.onRestart();
      workerd = launch(port);
      try {
        await workerd.listening;
        log.info("rooms-restarted");
        options.onRestart();
      } catch (error) {
        if (!stopping.signal.aborted) log.error("rooms-down", error);
      }
    }
  }

  const renewal = new Renewal(options.isNeeded);
  async function renewIfDue(): Promise<void> {
    const weighed = workerd;
    const megabytes = Math.round(await heldMb(weighed.pid()));
    if (!(await renewal.isDue(megabytes, performance.now()))) return;
    log.info("renewing-rooms", { megabytes });
    weighed.end();
  }
  const tidy = (): Promise<void> =>
    removeEmptyRoomFiles(options.dataDir, Date.now()).catch((error: unknown) =>
      log.error("rooms-not-tidied", error),
    );

  const supervising = supervise();
  const timers = [
    setInterval(() => void renewIfDue(), WEIGH_EVERY_MS),
    setInterval(() => void tidy(), TIDY_EVERY_MS),
  ];

  return {
    url: `http://127.0.0.1:${port}`,
    restart: () => workerd.end(),
    async stop() {
      stopping.abort();
      timers.forEach(clearInterval);
      workerd.end();
      await supervising;
    },
  };
}
