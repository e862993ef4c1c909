import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startSite } from "../support/site.js";
import { RoomClient, SocketPlayer } from "../support/socket-player.js";
import { Faults } from "./faults.js";
import { Ledger } from "./ledger.js";
import { Pair } from "./pair.js";
import { BRISK, SLOW, TIMEOUT, type Plan } from "./plans.js";
import { StudyEditors } from "./study-editors.js";

/** What is done to the database after play, each for one audit to find. */
const TAMPERING = {
  elo: "update players set elo = elo + 1",
  points: "update players set points = points + 10",
  taler: "update players set taler = taler + 1",
  result:
    "update games set status = 'cancelled' where id = (select min(id) from games where result ->> 'reason' = 'abort')",
};

/** Each makes the run fail: the rooms' storage is rolled back, an outage is hidden, and so on. */
export const SABOTAGES = ["storage", "outage", "editor", "elo", "points", "taler", "result"] as const;

/** With every outage a deadline moves on, so now and then the kills wait for a flag to fall. */
const KILLS_PER_TIMEOUT = 10;

export interface CrashOptions {
  kills: number;
  /** Besides the one that runs out of time, and the slow ones. */
  pairs: number;
  /** Chooses the victims, the moments and the moves. How they interleave is up to the machine. */
  seed: number;
  /** Adds the games that take minutes to end. */
  slow?: boolean;
  lock?: boolean;
  /** Adds one outage of this many seconds. */
  outage?: number;
  /** A folder on a small file system, which is to hold the data and is filled up once. */
  smallDisk?: string;
  sabotage?: readonly (typeof SABOTAGES)[number][];
  progress?(line: string): void;
}

export type Findings = Awaited<ReturnType<typeof crashRun>>;

function seeded(seed: number): () => number {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Each in turn, and then by lot. */
function victimOf(kill: number, random: () => number): "rooms" | "site" | "both" {
  return (["rooms", "site", "both"] as const)[kill <= 3 ? kill - 1 : Math.floor(random() * 3)];
}

export function isClean({ seen, faults }: Findings): boolean {
  return seen.counted > 0 && seen.edits > 0 && Object.values(faults).every((figure) => figure === 0);
}

/** Pairs play and three people edit a study, while the rooms and the site are killed. */
export async function crashRun(options: CrashOptions) {
  const { kills, seed, smallDisk, progress, sabotage = [] } = options;
  // A message can be lost without its socket closing, and the players should then soon try again.
  RoomClient.patience = 8000;
  const site = await startSite(smallDisk ? { DATA_DIR: mkdtempSync(join(smallDisk, "hinoki-")) } : {});
  const ledger = new Ledger();
  const faults = new Faults(site, ledger);
  const random = seeded(seed);
  const editors = new StudyEditors(site.url, seeded(seed + 1));
  const pairs: Pair[] = [];
  const playing: Promise<void>[] = [];

  async function addPair(plans: Plan[]): Promise<Pair> {
    const players = await Promise.all([SocketPlayer.guest(site.url), SocketPlayer.guest(site.url)]);
    const pair = new Pair(players, plans, ledger, seeded(1000 * seed + pairs.length));
    pairs.push(pair);
    playing.push(pair.run());
    return pair;
  }
  const total = (count: "moves" | "results", among = pairs): number =>
    among.reduce((sum, pair) => sum + pair[count], 0);
  const stuck = (): Error =>
    new Error(`Play is stuck: ${pairs.map(({ lastProblem }) => lastProblem)}\n${site.log.slice(-3000)}`);

  /** A fault waits for play, so that a slow machine does not kill an idle site. */
  async function playUntil(count: "moves" | "results", more: number, among = pairs): Promise<void> {
    const [goal, deadline] = [total(count, among) + more, performance.now() + 120_000];
    for (; total(count, among) < goal; await sleep(2)) if (performance.now() > deadline) throw stuck();
  }
  async function workAWhile(): Promise<void> {
    await playUntil("moves", 1 + random() * 8 * options.pairs);
    await editors.editAWhile();
    await sleep(random() * 50);
  }

  try {
    await editors.start();
    for (let index = 0; index < options.pairs; index++) {
      const first = Math.floor((index * BRISK.length) / options.pairs);
      await addPair([...BRISK.slice(first), ...BRISK.slice(0, first)]);
    }
    const hurried = await addPair([TIMEOUT]);
    for (const plan of options.slow ? SLOW : []) await addPair([plan]);

    for (let kill = 1; kill <= kills; kill++) {
      await workAWhile();
      // Some kills fall between a result and its settlement.
      if (kill % KILLS_PER_TIMEOUT === 0) await playUntil("results", 1, [hurried]);
      else if (kill % 4 === 0) await playUntil("results", 1);
      const victim = victimOf(kill, random);
      await faults.kill(victim, () => sleep(random() * 1000));
      progress?.(`Kill ${kill}: ${victim}, after ${total("moves")} moves`);
    }
    const others = {
      "the write lock held": options.lock && (() => faults.holdWriteLock()),
      "a full disk": smallDisk && (() => faults.fillDisk()),
      "a long outage":
        options.outage && (() => faults.kill("both", () => sleep(1000 * (options.outage ?? 0)))),
      "a hidden outage":
        sabotage.includes("outage") &&
        (async () => {
          // In a game that has just begun, no earlier outage has left any time to spare.
          const pair = await addPair([TIMEOUT]);
          await playUntil("moves", 2, [pair]);
          await faults.hideOutage(5500);
          // Until the room has judged that game, the credit for a later outage could still save it.
          await playUntil("results", 1, [pair]);
        }),
      "storage rolled back":
        sabotage.includes("storage") &&
        (async () => {
          const pair = await addPair(BRISK);
          await playUntil("moves", 1, [pair]);
          // A game whose whole room is lost could never end.
          for (const each of pairs) each.resting = true;
          await faults.forgetWrites(() => Promise.all([editors.editAWhile(), playUntil("moves", 3, [pair])]));
          for (const each of pairs) each.resting = false;
        }),
    };
    for (const [name, fault] of Object.entries(others)) {
      if (!fault) continue;
      await workAWhile();
      await fault();
      progress?.(`Recovered from ${name}`);
    }

    // Each pair plays at least its share of the plans.
    const share = Math.ceil(BRISK.length / options.pairs);
    pairs.forEach((pair, index) => (pair.gamesWanted = index < options.pairs ? share : 1));
    const done = Promise.all([...playing, editors.finish()]).then(() => false);
    if (await Promise.race([done, sleep(options.slow ? 600_000 : 120_000, true, { ref: false })]))
      throw stuck();

    if (sabotage.includes("editor")) await editors.goAstray();
    for (const [name, statement] of Object.entries(TAMPERING))
      if (sabotage.some((each) => each === name)) await faults.tamper(statement);
    const games = await ledger.audit(pairs.flatMap(({ players }) => players));
    const study = await editors.audit();
    return { seen: { ...games.seen, edits: study.edits }, faults: { ...games.faults, ...study.faults } };
  } finally {
    for (const pair of pairs) pair.abandoned = true;
    editors.close();
    await site.dispose();
  }
}
