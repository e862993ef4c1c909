import { mkdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Log } from "../log.js";
import { removeEmptyRoomFiles } from "./empty-files.js";
import { launchWorkerd, type Workerd, type WorkerdOptions } from "./workerd.js";

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 5000;
const TIDY_EVERY_MS = 3_600_000;

export interface RoomsOptions extends WorkerdOptions {
  log: Log;
  /** On loopback. Without it, any free one. */
  port?: number;
  /** Called before the rooms start again and once they have: the outage must be on record when they first ask. */
  onRestart?: () => unknown;
}

export interface Rooms {
  /** Stays the same across restarts. */
  url: string;
  /** Resolves when nothing of the rooms runs any more. */
  stop(): Promise<void>;
}

/** Runs the rooms as a child, and starts them again whenever they die. Throws if the first start fails. */
export async function startRooms(options: RoomsOptions): Promise<Rooms> {
  const { log } = options;
  const stopping = new AbortController();
  const launch = (port: number): Workerd =>
    launchWorkerd(options, port, (line) => log.error("rooms", line.replace(/ticket=[\w.-]+/g, "ticket=…")));
  const noteRestart = async (): Promise<void> => {
    try {
      await options.onRestart?.();
    } catch (error) {
      log.error("outage-not-recorded", error);
    }
  };

  mkdirSync(options.dataDir, { recursive: true });
  let workerd = launch(options.port ?? 0);
  const port = await workerd.listening;

  async function supervise(): Promise<void> {
    for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      const began = Date.now();
      await workerd.ended;
      if (Date.now() - began > LONGEST_PAUSE_MS) pause = FIRST_PAUSE_MS;
      // Ctrl-C reaches workerd as well, and the pause lets the site's own shutdown begin.
      await sleep(pause, undefined, { signal: stopping.signal }).catch(() => undefined);
      if (!stopping.signal.aborted) await noteRestart();
      if (stopping.signal.aborted) return;
      workerd = launch(port);
      try {
        await workerd.listening;
        log.info("rooms-restarted");
        await noteRestart();
      } catch (error) {
        if (!stopping.signal.aborted) log.error("rooms-down", error);
      }
    }
  }
  const supervising = supervise();
  const tidying = setInterval(() => {
    removeEmptyRoomFiles(options.dataDir, Date.now()).catch((error: unknown) =>
      log.error("rooms-not-tidied", error),
    );
  }, TIDY_EVERY_MS);

  return {
    url: `http://127.0.0.1:${port}`,
    async stop() {
      stopping.abort();
      clearInterval(tidying);
      workerd.end();
      await supervising;
    },
  };
}
