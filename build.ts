// `tsx build.ts STEP` runs one step of the build. Wireit, in package.json, knows which steps are due.
import { join } from "node:path";

const dist = join(import.meta.dirname, "dist");
const embeds = join(dist, "embed");

const STEPS: Record<string, () => Promise<void>> = {
  engine: async () => (await import("./packages/engine/build.js")).generateEngine(),
  embeds: async () => (await import("./packages/build.js")).buildEmbeds(embeds),
  pages: async () => (await import("./site/build/client.js")).buildClient(join(dist, "public")),
  rooms: async () => (await import("./party/build.js")).buildRooms(join(dist, "rooms")),
  server: async () => (await import("./site/build/server.js")).buildServer(dist),
  packages: async () => (await import("./packages/build.js")).buildPackages(embeds),
};

const names = process.argv.slice(2);
if (names.length === 0 || !names.every((name) => Object.hasOwn(STEPS, name))) {
  console.error(
    `Name steps (${Object.keys(STEPS).join(", ")}), or use "npm run build" or "npm run build:site".`,
  );
  process.exit(2);
}
for (const name of names) await STEPS[name]();
