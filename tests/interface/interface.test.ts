// The first promise: whatever is listed in public-interface.txt keeps working in every later release.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PAGE_PATHS } from "../../site/src/api/page-paths.js";
import { createApp } from "../../site/src/server/app.js";
import { openTestSite } from "../../site/src/server/testing/test-site.js";
import { SITE_COMMAND } from "../support/site.js";
import { describeExports, describeMessages } from "./describe-exports.js";

const ROOT = join(import.meta.dirname, "../..");
const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), "utf8"));
const section = (title, lines) => [`## ${title}`, ...[...new Set(lines)].sort(), ""].join("\n");

function entries() {
  const pairs = ["rules", "engine", "board-element"].flatMap((folder) => {
    const { name, exports } = readJson(`packages/${folder}/package.json`);
    const typed = Object.entries(exports).filter(([, target]) => target.types);
    return typed.map(([entry, { types }]) => [name + entry.slice(1), join(ROOT, "packages", folder, types)]);
  });
  return Object.fromEntries(pairs.filter(([name]) => !name.endsWith("/jsx")));
}

function elements() {
  const kinds = ["attributes", "events", "slots", "cssParts", "cssProperties"];
  return readJson("packages/board-element/custom-elements.json").modules[0].declarations.map((element) =>
    section(
      `<${element.tagName}>`,
      kinds.flatMap((kind) => (element[kind] ?? []).map(({ name }) => `${kind} ${name || "(default)"}`)),
    ),
  );
}

function commands() {
  const help = (command, ...args) =>
    execFileSync(process.execPath, [command, ...args, "--help"], { encoding: "utf8" });
  const engine = join(ROOT, "packages/engine/bin/hinoki-engine.js");
  return [
    ...["gtp", "solve", "review"].map((name) =>
      section(`hinoki-engine ${name}`, help(engine, name).match(/--[a-z-]+/g)),
    ),
    section(
      "hinoki-go",
      help(SITE_COMMAND).match(/(?<=^ {2})[a-z-]+|\b[A-Z]{4,}(_[A-Z]+)*(?=,| {2})|--[a-z-]+/gm),
    ),
  ];
}

async function routes() {
  const site = await openTestSite();
  const api = createApp(site.services).routes.filter(({ method }) => method !== "ALL");
  await site.db.close();
  return section("Routes", [
    ...api.map(({ method, path }) => `${path} ${method}`),
    ...PAGE_PATHS.map((path) => `${path} page`),
  ]);
}

test("the public interface is as recorded", async () => {
  const messages = describeMessages(join(ROOT, "party/src/protocol/index.ts"), /^Message(To|From)/);
  const record = [...describeExports(entries()), ...elements(), ...commands(), await routes(), ...messages];
  await expect(record.join("\n")).toMatchFileSnapshot("public-interface.txt");
});
