// Each command that the docs show is run as it stands there, or has a reason below why it cannot be.
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { ENGINE_COMMAND, GAME, PROBLEM } from "./first-release/checkout.js";
import { scratchFolder } from "./site/testing/command.js";
import { findSharedData } from "./support/requirements.js";
import { run, runNode } from "./support/run.js";
import { freePort, SITE_COMMAND, startSite } from "./support/site.js";
import { startGame } from "./support/socket-player.js";

const ROOT = join(import.meta.dirname, "..");
const read = (path) => readFileSync(join(ROOT, path), "utf8");
const inFolder = (folder, name = "") =>
  readdirSync(join(ROOT, folder)).map((each) => join(folder, each, name));
const DOCS = ["README.md", ...inFolder("docs"), ...inFolder("packages", "README.md")].filter(
  (path) => path.endsWith(".md") && existsSync(join(ROOT, path)),
);

/** The lines of `sh` blocks, and the commands of ours in running text. The trainer's README needs hours and Python. */
function commandsIn(markdown: string): string[] {
  const blocks = [...markdown.matchAll(/^```sh\n([^]*?)^```/gm)].map(([, block]) =>
    block.replace(/\\\n\s*/g, ""),
  );
  const inline = markdown.match(/(?<=`)(npx|npm|hinoki-go|hinoki-engine) [^`\n]+(?=`)/g) ?? [];
  const lines = [...blocks.flatMap((block) => block.split("\n")), ...inline];
  return lines.map((line) => line.replace(/(^|\s+)#.*/, "").replaceAll("\\|", "|")).filter(Boolean);
}

const COMMANDS = [...new Set(DOCS.flatMap((path) => commandsIn(read(path))))];

const KINDS = {
  engine: /^(npx )?hinoki-engine /,
  diagram: /^hinoki-go diagram /,
  operator: /^(hinoki-go (?!diagram )[a-z]|curl )/,
  server: /^((PORT|ROOMS_PORT|ROOMS_URL)=(\d+|http:\/\/127\S+) )+hinoki-go$/,
  script: /^(npm install && )?npm (run|start|test)\b/,
};

const NOT_RUN: [RegExp, reason: string][] = [
  [/^npm (install|pack)\b/, "tests/packaging packs and installs"],
  [/^npx (vitest|tsx build\.ts) /, "it is this suite, or the build before it"],
  [/^(systemctl|mv|cd) |^[A-Z]+="[^"]*"$/, "it is no command of ours"],
  [
    /npx (partykit|wrangler)[ @]|^PUBLIC_URL=https:/,
    "it needs an account on a platform, or listens on every interface",
  ],
  [/^(HINOKI_TOKEN=… )?hinoki-go bot\b/, "it runs until it is stopped: tests/site/bridge.test.ts runs it"],
  [/^hinoki-go cancel-game /, "it needs a game's id: tests/site/command.test.ts runs it"],
];

const toRun = (kind) =>
  COMMANDS.filter((line) => kind.test(line) && !NOT_RUN.some(([pattern]) => pattern.test(line)));

/** What a reader would put in for a word in capitals. */
const FILLINGS = {
  "FILE.sgf": "game.sgf",
  FILE: "game.sgf",
  "FILES…": "game.sgf game.sgf",
  OUT: "out.sgf",
  POINT: "B8",
  SECONDS: "1",
  N: "1",
  FOLDER: "copy",
};

/** A synopsis is run without its options in brackets, and with all of them. */
function instancesOf(synopsis: string, fillings = {}): string[] {
  const forms = [synopsis.replace(/ \[[^\]]*\]/g, ""), synopsis.replace(/[[\]]|\|[^\s\]]+/g, "")];
  const fill = (word) => fillings[word] ?? FILLINGS[word] ?? word;
  return [...new Set(forms)].map((form) => form.split(" ").map(fill).join(" "));
}

const folder = mkdtempSync(join(tmpdir(), "hinoki-"));
const bin = join(folder, "node_modules/.bin");
/** npx finds the command in the folder, and may fetch nothing. */
const ENV = {
  PATH: `${bin}:${process.env.PATH}`,
  npm_config_offline: "true",
  npm_config_update_notifier: "false",
};

beforeAll(() => {
  mkdirSync(bin, { recursive: true });
  symlinkSync(ENGINE_COMMAND, join(bin, "hinoki-engine"));
  symlinkSync(SITE_COMMAND, join(bin, "hinoki-go"));
  writeFileSync(join(folder, "package.json"), "{}");
  writeFileSync(join(folder, "game.sgf"), GAME);
  writeFileSync(join(folder, "problem.sgf"), PROBLEM);
});
afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));

async function expectToWork(line: string, output: RegExp, env = {}, input?: string) {
  const { out, err, status } = await run("sh", ["-c", line], { cwd: folder, env: { ...ENV, ...env }, input });
  expect({ line, status, err: status ? err : "" }).toEqual({ line, status: 0, err: "" });
  expect(out, line).toMatch(output);
}

test("no command of the docs is overlooked", () => {
  const known = [...Object.values(KINDS), ...NOT_RUN.map(([pattern]) => pattern)];
  expect(COMMANDS.filter((line) => !known.some((pattern) => pattern.test(line)))).toEqual([]);
  for (const kind of Object.values(KINDS)) expect(toRun(kind)).not.toEqual([]);
});

test.each(toRun(KINDS.engine).flatMap((line) => instancesOf(line)))("%s", async (line) => {
  const outputs = { gtp: /^= \n\n= \w+\n\n$/, solve: /B9/, review: /winRate|chance of winning/ };
  const [, name] = /hinoki-engine (\S+)/.exec(line);
  await expectToWork(
    line,
    line.includes("--help") ? /^Usage/ : outputs[name],
    {},
    "boardsize 5\ngenmove b\n",
  );
});

test.each(toRun(KINDS.diagram))("%s", (line) => expectToWork(line, /^Wrote \d+ figures? to /));

test("an operator's commands work on a running site", async () => {
  const site = await startSite();
  onTestFinished(() => site.dispose());
  const game = await startGame(site.url);
  await game.close();
  const NAME = JSON.stringify(game.players.black.name);
  let backup;
  for (const synopsis of toRun(KINDS.operator).sort(
    (a, b) => +a.includes("restore") - +b.includes("restore"),
  )) {
    // The bare name of a command is no example.
    if (/^hinoki-go \S+$/.test(synopsis)) continue;
    let [line] = instancesOf(
      synopsis.replaceAll("http://127.0.0.1:3000", site.url).replace(" /backups/", " "),
      { NAME },
    );
    const [, name, argument] = line.split(/ (.*?) (.*)/s);
    if (name === "backup") backup = argument;
    if (name === "restore") line = line.replace(argument, backup);
    const env = name === "restore" ? { DATA_DIR: scratchFolder() } : site.env;
    await expectToWork(line, line.startsWith("curl") ? /^\{(?!"error")/ : /\S/, env);
  }
});

test("sites start side by side", async () => {
  const ports = new Map<string, number>();
  const DATA_DIR = scratchFolder();
  for (const written of toRun(KINDS.server)) {
    for (const port of written.match(/\b3\d{3}\b/g)) ports.set(port, ports.get(port) ?? (await freePort()));
    const line = written.replace(/\b3\d{3}\b/g, (port) => String(ports.get(port)));
    const site = spawn("sh", ["-c", `exec env ${line}`], {
      env: { ...process.env, ...ENV, DATA_DIR },
      stdio: "ignore",
    });
    onTestFinished(async () => void (site.kill() && (await once(site, "exit"))));
    const health = `http://127.0.0.1:${/\bPORT=(\d+)/.exec(line)[1]}/healthz`;
    await expect.poll(() => fetch(health).then(({ status }) => status, String)).toBe(200);
  }
});

// These are the checks themselves, servers, or hours of work, so here they only have to exist.
test.each(toRun(KINDS.script))("%s names a script", (line) => {
  const [, script, task] = /npm (?:run )?(?!install)([\w:]+)(?: -- ([a-z][\w-]*))?/.exec(line);
  const { scripts } = JSON.parse(read("package.json"));
  expect(scripts).toHaveProperty([script]);
  if (!task) return;
  const tasks = read(/\S+\.ts$/.exec(scripts[script])[0]).match(/[\w-]+(?="?: \{)|(?<==== ")\w+/g);
  expect(tasks).toContain(task);
});

const data = findSharedData();

describe.skipIf(!data)("reviews that were reported to hang", () => {
  const cases = data
    ? Object.entries(JSON.parse(readFileSync(join(data, "cases/expected.json"), "utf8")))
    : [];
  const review = async (name, ...flags) =>
    JSON.parse(
      (await runNode([ENGINE_COMMAND, "review", join(data, "cases", name), "--json", ...flags])).out,
    );

  test("end, with or without a time", async () => {
    const reviews = cases.filter(([, { kind }]) => kind === "review");
    expect(reviews).not.toEqual([]);
    for (const [name, { moves, time }] of reviews) {
      expect((await review(name, "--time", `${time}`)).winRate).toHaveLength(moves + 1);
      expect((await review(name)).winRate).toHaveLength(moves + 1);
    }
  });

  test("and none blames the moves of a handicap", async () => {
    for (const [name, { blameless }] of cases.filter(([, fields]) => fields.blameless)) {
      const { mistakes, scoreMistakes } = await review(name, "--time", "2");
      expect([...mistakes, ...scoreMistakes].filter(({ move }) => move <= blameless)).toEqual([]);
    }
  });
});
