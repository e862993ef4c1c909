// `npm run dev`: builds and starts the site again whenever its source changes. Open pages then reload.
import { spawn, spawnSync, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { watch } from "node:fs";
import { join } from "node:path";

const ROOT = join(import.meta.dirname, "..");
const WATCHED = [
  "site",
  "party/src",
  "packages/rules/src",
  "packages/engine/src",
  "packages/board-element/src",
];
const env = { ...process.env, HINOKI_DIST: ".cache/dev", HINOKI_DEV: "1" };

let site: ChildProcess | undefined;
let work = Promise.resolve();
let quiet: NodeJS.Timeout | undefined;

async function restart(): Promise<void> {
  const options = { cwd: ROOT, env, stdio: "inherit" } as const;
  // After a failed build the last good site stays up.
  if (spawnSync(process.execPath, [...process.execArgv, "build.ts", "site"], options).status !== 0) return;
  if (site?.kill()) await once(site, "exit");
  site = spawn(process.execPath, [join(env.HINOKI_DIST, "hinoki-go.js")], options);
}

function restartSoon(): void {
  clearTimeout(quiet);
  quiet = setTimeout(() => (work = work.then(restart)), 150);
}

for (const folder of WATCHED) {
  watch(join(ROOT, folder), { recursive: true }, (_, file) => {
    if (!/generated|\.test\.ts$/.test(file ?? "")) restartSoon();
  });
}
restartSoon();
