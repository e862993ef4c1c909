import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { findCommand } from "./chrome.js";

const SHARED_DATA =
  process.env.HINOKI_DATA ?? fileURLToPath(new URL("../../../shared/data/", import.meta.url));

/** A missing program skips its checks with a note. In CI, which installs it, that is a failure. */
function program(name: string, path: string | undefined) {
  if (path) return path;
  if (process.env.HINOKI_ALL_CHECKS) throw new Error(`${name} is missing, and this run may skip no check.`);
  console.warn(`Skipped: the checks that need ${name}, which is not installed.`);
  return undefined;
}

/** The path of GNU Go. Use as `describe.skipIf(!gnugo)`. */
export const findGnuGo = () => program("GNU Go", findCommand(["gnugo"], ["/usr/games"]));

/** The path of Firefox. */
export const findFirefox = () => program("Firefox", findCommand(["firefox-esr", "firefox"]));

/** The path of WebKitGTK's driver, which needs a virtual screen. */
export const findWebKit = () =>
  program("WebKit", findCommand(["xvfb-run"]) && findCommand(["WebKitWebDriver"]));

/** The folder of real records, which the project may not contain: HINOKI_DATA, or one beside the checkout. */
export function findSharedData() {
  if (existsSync(SHARED_DATA)) return SHARED_DATA;
  console.warn(
    `Skipped: the checks that need real records, as there is no ${SHARED_DATA}. HINOKI_DATA names their folder.`,
  );
  return undefined;
}
