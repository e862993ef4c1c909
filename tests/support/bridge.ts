import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { runNode } from "./run.js";
import { SITE_COMMAND, type Site } from "./site.js";
import { SocketPlayer } from "./socket-player.js";

export const GNU_GO_FLAGS = "--mode gtp --chinese-rules --positional-superko";

/** `hinoki-go bot` in a process of its own, on an account that the operator's command has made. */
export class RunningBridge {
  log = "";
  private process!: ChildProcess;
  /** Resolves to the exit status. */
  ended!: Promise<number>;

  private constructor(
    private readonly site: Site,
    private readonly token: string,
    private readonly flags: string[],
    /** The same account, for a script to act on. */
    readonly player: SocketPlayer,
  ) {}

  static async add(site: Site, name: string, ...flags: string[]): Promise<RunningBridge> {
    const { out } = await runNode([SITE_COMMAND, "add-bot", name], { env: site.env });
    const [, token] = /HINOKI_TOKEN=(.+)/.exec(out)!;
    const bridge = new RunningBridge(site, token, flags, await SocketPlayer.withSession(site.url, token));
    await bridge.start();
    return bridge;
  }

  async start(): Promise<void> {
    this.log = "";
    const env = { ...process.env, HINOKI_TOKEN: this.token };
    this.process = spawn(process.execPath, [SITE_COMMAND, "bot", "--site", this.site.url, ...this.flags], {
      env,
    });
    for (const stream of [this.process.stdout, this.process.stderr])
      stream?.on("data", (text) => (this.log += text));
    this.ended = once(this.process, "close").then(([status]) => status);
    while (!this.log.includes("In the lobby")) {
      if (this.process.exitCode !== null) throw new Error(`The bridge did not start:\n${this.log}`);
      await sleep(50);
    }
  }

  async stop(): Promise<void> {
    this.process.kill();
    await this.ended;
  }
}

/** Challenges a bot, and returns the id of the set-up. */
export async function challenge(challenger: SocketPlayer, bot: RunningBridge): Promise<string> {
  const lobby = await challenger.enter("lobby");
  lobby.send({ type: "challenge", player: bot.player.id });
  const { id } = await lobby.next("game");
  lobby.send({ type: "going" });
  await lobby.close();
  return id;
}
