import { createLog } from "../log.js";
import { serve } from "../serve.js";
import type { Settings } from "../settings.js";

const STOP_WITHIN_MS = 15_000;

/** Runs the site until a signal ends it. */
export async function start(settings: Settings): Promise<void> {
  // A log that cannot be written, on a full disk or into a closed pipe, must not end the games.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  const log = createLog((line) => console.log(line));
  process.on("unhandledRejection", (error) => log.error("unhandled", error));

  // The handlers stay: under npm, one Ctrl-C arrives twice.
  const signalled = new Promise<string>((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, resolve);
  });
  const undos: (() => unknown)[] = [];
  try {
    console.log(`Hinoki is running at ${await serve(settings, log, (undo) => undos.unshift(undo))}`);
    log.info("started", { pid: process.pid, data: settings.dataDir });
    log.info("stopping", { signal: await signalled });
  } finally {
    setTimeout(() => process.exit(1), STOP_WITHIN_MS).unref();
    for (const undo of undos) {
      await Promise.resolve()
        .then(undo)
        .catch((error: unknown) => log.error("unclean-stop", error));
    }
  }
  log.info("stopped");
}
