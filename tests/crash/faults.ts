import { closeSync, cpSync, openSync, rmSync, statfsSync, writeSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { createClient, type Client } from "@libsql/client";
import { runningProcesses, workerdOf } from "../support/processes.js";
import type { Site } from "../support/site.js";
import { waitUntil } from "../support/wait-until.js";
import type { Ledger } from "./ledger.js";

const SMALL_DISK_BYTES = 256_000_000;

/** Things that go wrong with a site that the test started. Each returns once the site is well again. */
export class Faults {
  constructor(
    private readonly site: Site,
    private readonly ledger: Ledger,
  ) {}

  async kill(victim: "rooms" | "site" | "both", whileDown: () => unknown = () => undefined): Promise<void> {
    const { site } = this;
    const workerd = workerdOf(site.process.pid);
    if (!workerd) throw new Error(`The rooms are not running:\n${site.log.slice(-2000)}`);
    if (victim !== "site") process.kill(workerd.pid, "SIGKILL");
    if (victim !== "rooms") await site.stop("SIGKILL");
    await waitUntil("workerd has ended", () => !runningProcesses().some(({ pid }) => pid === workerd.pid));
    const outage = { from: Date.now(), to: Date.now() };
    if (victim !== "rooms") {
      await whileDown();
      outage.to = Date.now();
      await site.start();
    }
    await this.recovered((at) => (outage.to = at));
    this.ledger.outages.push(outage);
  }

  /** For longer than the site waits for it. */
  async holdWriteLock(): Promise<void> {
    const client = this.openDatabase();
    const transaction = await client.transaction("write");
    await sleep(7000);
    await transaction.rollback();
    client.close();
    await this.recovered();
  }

  async fillDisk(): Promise<void> {
    const { bsize, blocks } = statfsSync(this.site.dataDir);
    if (bsize * blocks > SMALL_DISK_BYTES)
      throw new Error("Only a file system of at most 256 MB is ever filled.");
    const ballast = join(this.site.dataDir, "ballast");
    const file = openSync(ballast, "w");
    // Whatever the site gives back in the meantime is taken too.
    for (const end = Date.now() + 12_000; Date.now() < end; await sleep(100)) {
      try {
        for (;;) writeSync(file, Buffer.alloc(bsize));
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ENOSPC") throw error;
      }
    }
    closeSync(file);
    rmSync(ballast);
    await this.recovered();
  }

  /** Puts the rooms' storage back to before `play`, as a disk that lied about its writes would. */
  async forgetWrites(play: () => Promise<unknown>): Promise<void> {
    const [rooms, copy] = ["rooms", "earlier"].map((name) => join(this.site.dataDir, name));
    await this.kill("both", () => cpSync(rooms, copy, { recursive: true }));
    await play();
    await this.kill("both", () => cpSync(copy, rooms, { recursive: true }));
  }

  /** An outage that the site never learns of, as its last heartbeat is gone. */
  hideOutage(milliseconds: number): Promise<void> {
    return this.kill("both", () => Promise.all([this.tamper("delete from heartbeat"), sleep(milliseconds)]));
  }

  async tamper(statement: string): Promise<void> {
    const client = this.openDatabase();
    await client.execute(statement).finally(() => client.close());
  }

  private openDatabase(): Client {
    return createClient({ url: pathToFileURL(join(this.site.dataDir, "hinoki.db")).href, timeout: 30_000 });
  }

  /** `stillDown` hears of each moment at which it had not. */
  private recovered(stillDown?: (at: number) => void): Promise<void> {
    const isHealthy = async (): Promise<boolean> => {
      const askedAt = Date.now();
      const response = await fetch(`${this.site.url}/healthz`).catch(() => undefined);
      if (!response?.ok) stillDown?.(askedAt);
      return response?.ok ?? false;
    };
    return waitUntil("the site is healthy", isHealthy);
  }
}
