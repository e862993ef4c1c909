// `tsx build.ts` builds everything, and `tsx build.ts site` only what `npm start` needs.
// A step runs only if one of its inputs changed, which is what makes a second start quick.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

interface Step {
  name: string;
  /** Files and folders, from the project's root. */
  inputs: string[];
  output: string;
  run: () => Promise<void>;
}

process.chdir(import.meta.dirname);
const dist = resolve(process.env.HINOKI_DIST ?? "dist");

const TOOLING = ["build.ts", "rollup.base.ts", "package.json", "package-lock.json"];
const RULES = ["packages/rules"];
const ENGINE = [...RULES, "packages/engine"];
const ELEMENTS = [...ENGINE, "packages/board-element", "packages/build.ts"];
const NOT_AN_INPUT =
  /^(node_modules|dist|cdn|generated|testing|LICENSE|custom-elements\.json)$|^\.|^__|\.test\.ts$|\.md$/;

// Each step imports its code when it runs, so that an up-to-date build never loads rollup.
const siteSteps: Step[] = [
  {
    name: "engine",
    inputs: ENGINE,
    output: "packages/engine/src/generated",
    run: async () => (await import("./packages/engine/build.js")).generateEngine(),
  },
  {
    name: "embeds",
    inputs: ELEMENTS,
    output: join(dist, "embed"),
    run: async () => (await import("./packages/build.js")).buildEmbeds(join(dist, "embed")),
  },
  {
    name: "pages",
    inputs: [
      ...ELEMENTS,
      "party/src/protocol",
      "site/build",
      "site/src/api",
      "site/src/language",
      "site/src/client",
      "site/public",
    ],
    output: join(dist, "public"),
    run: async () => (await import("./site/build/client.js")).buildClient(join(dist, "public")),
  },
  {
    name: "rooms",
    inputs: [...RULES, "party"],
    output: join(dist, "rooms"),
    run: async () => (await import("./party/build.js")).buildRooms(join(dist, "rooms")),
  },
  {
    name: "server",
    inputs: [
      ...ENGINE,
      "party/src/protocol",
      "site/build",
      "site/src/api",
      "site/src/language",
      "site/src/server",
      "site/drizzle",
    ],
    output: join(dist, "hinoki-go.js"),
    run: async () => (await import("./site/build/server.js")).buildServer(dist),
  },
];

const packagesStep: Step = {
  name: "packages",
  inputs: [...ELEMENTS, "tsconfig.base.json"],
  output: "packages/board-element/cdn",
  run: async () => (await import("./packages/build.js")).buildPackages(join(dist, "embed")),
};

function describeFiles(path: string): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return [`${path} ${stats?.size} ${stats?.mtimeMs}`];
  const names = readdirSync(path).filter((name) => !NOT_AN_INPUT.test(name));
  return names.flatMap((name) => describeFiles(join(path, name)));
}

async function runIfStale({ name, inputs, output, run }: Step): Promise<void> {
  const files = [output, ...[...TOOLING, ...inputs].flatMap(describeFiles)];
  const fingerprint = createHash("sha256").update(files.join("\n")).digest("hex");
  const stamp = join(
    ".cache",
    "built",
    createHash("sha256").update(resolve(output)).digest("hex").slice(0, 16),
  );
  if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint) return;
  mkdirSync(join(stamp, ".."), { recursive: true });
  // A step that fails halfway must not look finished.
  writeFileSync(stamp, "");
  const began = performance.now();
  await run();
  writeFileSync(stamp, fingerprint);
  // Not on stdout, where `npm pack` prints the tarball's name for scripts.
  console.error(`Built ${name} in ${((performance.now() - began) / 1000).toFixed(1)} s`);
}

const allSteps = [...siteSteps, packagesStep];
const asked = process.argv.slice(2);
const steps = asked.includes("site")
  ? siteSteps
  : allSteps.filter(({ name }) => asked.length === 0 || asked.includes(name));
if (steps.length === 0) {
  console.error(`Name "site", or some of the steps: ${allSteps.map(({ name }) => name).join(", ")}.`);
  process.exit(2);
}
for (const step of steps) await runIfStale(step);
