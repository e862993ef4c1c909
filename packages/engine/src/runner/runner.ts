import { Random } from "../board/index.js";
import { JOBS } from "../jobs/index.js";
import type { Tools } from "../jobs/job.js";
import { createNetwork, type Network } from "../network/network.js";
import type { Reply, Request, StartRequest } from "./messages.js";
import { JudgeAtPort, judgeFor } from "./remote-judge.js";
import { runInSlices } from "./slices.js";

/** The other workers' verdicts get through only between slices. */
const HELPED_SLICE_MS = 1;
const PROGRESS_EVERY_MS = 50;

/** Runs jobs in turns of a few milliseconds each. Pondering gets only the time that no other job wants. */
export class Runner {
  private readonly running = new Map<number, AbortController>();
  private network: Promise<Network | undefined> | undefined;
  private memory: Tools["memory"] = {};
  private readonly remoteJudges: JudgeAtPort[] = [];

  constructor(private readonly reply: (reply: Reply) => void) {}

  receive(request: Request): void {
    if (request.type === "network") this.network = createNetwork(request.files).catch(() => undefined);
    else if (request.type === "stop") this.running.get(request.id)?.abort();
    else if (request.type === "lead") this.remoteJudges.push(new JudgeAtPort(request.port));
    else if (request.type === "help")
      void this.network?.then((network) => network && judgeFor(request.port, network));
    else if (request.type === "start") void this.run(request);
  }

  stop(): void {
    for (const job of this.running.values()) job.abort();
    this.memory = {};
  }

  private async run({ id, job, input, seed, startsAfresh, takesHelp }: StartRequest): Promise<void> {
    const stopper = new AbortController();
    const { signal } = stopper;
    this.running.set(id, stopper);
    try {
      const tools: Tools = {
        network: await this.network,
        random: new Random(seed),
        memory: startsAfresh ? {} : this.memory,
        remoteJudges: takesHelp ? this.remoteJudges : [],
      };
      // The other workers join while the first job that wants them runs.
      const sliceMs = (): number | undefined => (tools.remoteJudges?.length ? HELPED_SLICE_MS : undefined);
      const work = this.reporting(id, JOBS[job](tools, input as never));
      const result = await runInSlices(work, { signal, sliceMs, background: job === "ponder" });
      this.reply({ type: "result", id, result });
    } catch (error) {
      if (signal.aborted) return;
      this.memory.search = this.memory.analyses = undefined;
      this.reply({ type: "error", id, message: error instanceof Error ? error.message : String(error) });
    } finally {
      this.running.delete(id);
    }
  }

  /** Sends the work's latest news now and then, and before its result. */
  private *reporting(id: number, work: Iterator<unknown>): Generator<undefined, unknown> {
    let progress: unknown;
    for (let reportedAt = -Infinity; ; yield) {
      const step = work.next();
      if (!step.done) progress = step.value ?? progress;
      if (progress !== undefined && (step.done || performance.now() - reportedAt >= PROGRESS_EVERY_MS)) {
        this.reply({ type: "progress", id, progress });
        progress = undefined;
        reportedAt = performance.now();
      }
      if (step.done) return step.value;
    }
  }
}
