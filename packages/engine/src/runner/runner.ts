import { Random } from "../board/index.js";
import { JOBS } from "../jobs/index.js";
import type { Tools, Work } from "../jobs/job.js";
import { createNetwork, type Network } from "../network/network.js";
import type { Reply, Request, StartRequest } from "./messages.js";
import { pause } from "./pause.js";
import { JudgeAtPort, judgeFor } from "./remote-judge.js";

/** Short enough for a page to draw every frame, if the runner shares its thread. */
const SLICE_MS = 8;
/** The other workers' verdicts get through only between slices. */
const HELPED_SLICE_MS = 1;
const PROGRESS_EVERY_MS = 50;

interface Task {
  request: StartRequest;
  work?: Work<unknown>;
  /** The latest progress, until it is sent. */
  news?: unknown;
  reportedAt: number;
}

/** Runs jobs in turns of a few milliseconds each. Pondering gets only the time that no other job wants. */
export class Runner {
  private tasks: Task[] = [];
  private network: Promise<Network | undefined> | undefined;
  private memory: Tools["memory"] = {};
  private readonly remoteJudges: JudgeAtPort[] = [];
  private isRunning = false;

  constructor(private readonly reply: (reply: Reply) => void) {}

  receive(request: Request): void {
    if (request.type === "network") this.network = createNetwork(request.files).catch(() => undefined);
    else if (request.type === "stop") this.drop(request.id);
    else if (request.type === "lead") this.remoteJudges.push(new JudgeAtPort(request.port));
    else if (request.type === "help")
      void this.network?.then((network) => network && judgeFor(request.port, network));
    else if (request.type === "start") {
      this.tasks.push({ request, reportedAt: -Infinity });
      if (!this.isRunning) void this.run();
    }
  }

  stop(): void {
    this.tasks = [];
    this.memory = {};
  }

  private drop(id: number): void {
    this.tasks = this.tasks.filter(({ request }) => request.id !== id);
  }

  private async run(): Promise<void> {
    this.isRunning = true;
    while (this.tasks.length > 0) {
      await pause();
      const network = await this.network;
      // Jobs begin in the order they were asked for, so that a late ponder cannot take the tree from a move.
      const task =
        this.tasks.find(({ work }) => !work) ??
        this.tasks.find(({ request }) => request.job !== "ponder") ??
        this.tasks[0];
      if (!task) break;
      const { id } = task.request;
      this.drop(id);
      this.tasks.push(task);
      try {
        this.advance(task, (task.work ??= this.begin(task.request, network)));
      } catch (error) {
        this.drop(id);
        this.memory.search = this.memory.analyses = undefined;
        this.reply({ type: "error", id, message: error instanceof Error ? error.message : String(error) });
      }
    }
    this.isRunning = false;
  }

  private begin(
    { job, input, seed, startsAfresh, takesHelp }: StartRequest,
    network: Network | undefined,
  ): Work<unknown> {
    const tools: Tools = {
      network,
      random: new Random(seed),
      memory: startsAfresh ? {} : this.memory,
      remoteJudges: takesHelp ? this.remoteJudges : [],
    };
    return JOBS[job](tools, input as never);
  }

  private advance(task: Task, work: Work<unknown>): void {
    const { id, takesHelp } = task.request;
    const deadline =
      performance.now() + (takesHelp && this.remoteJudges.length > 0 ? HELPED_SLICE_MS : SLICE_MS);
    let step: IteratorResult<unknown>;
    do {
      step = work.next();
      if (!step.done) task.news = step.value ?? task.news;
    } while (!step.done && performance.now() < deadline);
    if (task.news !== undefined && (step.done || deadline - task.reportedAt >= PROGRESS_EVERY_MS)) {
      this.reply({ type: "progress", id, progress: task.news });
      task.news = undefined;
      task.reportedAt = deadline;
    }
    if (!step.done) return;
    this.drop(id);
    this.reply({ type: "result", id, result: step.value });
  }
}
