// JavaScript, because the test runner's configuration loads it without a compiler.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const INSTALLED = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe",
];

export const CHROME_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // Chrome refuses to start as root with its sandbox on.
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

/** The path of the first of these commands on PATH, if any. */
export function findCommand(commands, moreFolders = []) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...moreFolders];
  return commands.flatMap((command) => folders.map((folder) => join(folder, command))).find(existsSync);
}

/** The headless shell is lighter, so it is preferred where it is installed. But it shows no notifications. */
export function findChrome({ notifications = false } = {}) {
  const commands = notifications ? COMMANDS : ["chromium-headless-shell", ...COMMANDS];
  const path = process.env.CHROME_PATH || findCommand(commands) || INSTALLED.find(existsSync);
  if (path && existsSync(path)) return path;
  throw new Error(
    "The browser tests need Chrome or Chromium. Install one (Debian: apt-get install chromium), or set CHROME_PATH to it.",
  );
}
