import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** The built `hinoki-go` command. */
export const SITE_COMMAND = resolve(
  import.meta.dirname,
  "../..",
  process.env.HINOKI_DIST ?? "dist",
  "hinoki-go.js",
);

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await new Promise((closed) => server.close(closed));
  return port;
}

/** The built site in a process of its own, with real rooms and a database. */
export class Site {
  log = "";
  process!: ChildProcess;
  readonly url: string;

  constructor(
    readonly env: Record<string, string>,
    private readonly command: string,
  ) {
    this.url = `http://127.0.0.1:${env.PORT}`;
  }

  get dataDir() {
    return this.env.DATA_DIR;
  }

  private get running() {
    return this.process.exitCode === null && this.process.signalCode === null;
  }

  async start() {
    this.process = spawn(process.execPath, [this.command], { env: { ...process.env, ...this.env } });
    for (const stream of [this.process.stdout, this.process.stderr]) {
      stream?.on("data", (text) => (this.log += text));
    }
    for (const deadline = Date.now() + 90_000; this.running && Date.now() < deadline; await sleep(50)) {
      const health = await fetch(`${this.url}/healthz`).catch(() => undefined);
      if (health?.ok) return;
    }
    await this.stop("SIGKILL");
    throw new Error(`The site did not start:\n${this.log}`);
  }

  /** Ends the process and keeps its data, so that `start` brings it back. */
  async stop(signal: NodeJS.Signals = "SIGTERM") {
    if (!this.running) return;
    const ended = once(this.process, "exit");
    this.process.kill(signal);
    await ended;
  }

  async restart(signal?: NodeJS.Signals) {
    await this.stop(signal);
    await this.start();
  }

  async dispose() {
    await this.stop();
    rmSync(this.dataDir, { recursive: true, force: true, maxRetries: 5 });
  }
}

export async function startSite(env: Record<string, string> = {}, command = SITE_COMMAND) {
  const PORT = env.PORT ?? String(await freePort());
  const DATA_DIR = env.DATA_DIR ?? mkdtempSync(join(tmpdir(), "hinoki-"));
  const site = new Site({ HOST: "127.0.0.1", ...env, PORT, DATA_DIR }, command);
  await site.start();
  return site;
}
