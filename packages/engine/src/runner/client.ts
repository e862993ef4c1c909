import { EngineError } from "../api/error.js";
import type { EngineOptions, JobOptions } from "../api/types.js";
import type { InputOf, JobName, ProgressOf, ResultOf } from "../jobs/index.js";
import { loadNetworkFiles, type NetworkFiles } from "../network/files.js";
import { connect } from "./connect.js";
import { startHelpers } from "./helpers.js";
import type { RunnerConnection, Reply } from "./messages.js";

interface Call {
  resolve(result: unknown): void;
  reject(error: unknown): void;
  onProgress?(progress: unknown): void;
}

export interface RunOptions<Progress> extends Pick<
  JobOptions<Progress>,
  "signal" | "seed" | "onProgress" | "playouts"
> {
  /** False spares a job that has no use for the network its download. */
  needsNetwork?: boolean;
  /** True for a job that searches long enough to gain from the other workers. */
  takesHelp?: boolean;
}

/** The caller's end of a runner: turns its messages into promises, and starts it anew if it crashes. */
export class Client {
  private readonly calls = new Map<number, Call>();
  private connecting: Promise<RunnerConnection> | undefined;
  private connection: RunnerConnection | undefined;
  private networkSent: Promise<NetworkFiles | undefined> | undefined;
  private helpers: Promise<(RunnerConnection | undefined)[]> | undefined;
  private lastId = 0;
  private isDisposed = false;

  constructor(private readonly options: EngineOptions) {}

  open(): Promise<RunnerConnection> {
    return (this.connecting ??= this.connect());
  }

  run<Name extends JobName>(
    job: Name,
    input: InputOf<Name>,
    {
      signal,
      seed,
      playouts,
      onProgress,
      needsNetwork = true,
      takesHelp: wantsHelp = false,
    }: RunOptions<ProgressOf<Name>>,
  ): Promise<ResultOf<Name>> {
    const id = ++this.lastId;
    const abort = (): void => this.cancel(id, signal?.reason);
    const start = async (): Promise<void> => {
      const connection = await this.open();
      if (needsNetwork && this.options.network !== false)
        await (this.networkSent ??= this.sendNetwork(connection));
      if (!this.calls.has(id)) return;
      connection.setBusy?.(true);
      const startsAfresh = seed !== undefined;
      // Verdicts from other workers come in no fixed order.
      const mustRepeat = playouts !== undefined && (seed ?? this.options.seed) !== undefined;
      const takesHelp = wantsHelp && !mustRepeat;
      connection.send({
        type: "start",
        id,
        job,
        input,
        seed: seed ?? this.seedFor(id),
        startsAfresh,
        takesHelp,
      });
      const files = await this.networkSent;
      if (takesHelp && files && connection === this.connection)
        this.helpers ??= startHelpers(connection, files, this.options.workers);
    };
    return new Promise<ResultOf<Name>>((resolve, reject) => {
      if (this.isDisposed) throw disposedError();
      signal?.throwIfAborted();
      signal?.addEventListener("abort", abort);
      this.calls.set(id, { resolve, reject, onProgress });
      start().catch((error: unknown) => this.cancel(id, error));
    }).finally(() => signal?.removeEventListener("abort", abort));
  }

  dispose(): void {
    this.isDisposed = true;
    this.disconnect(disposedError());
  }

  private async connect(): Promise<RunnerConnection> {
    const onCrash = (message: string): void =>
      this.disconnect(new EngineError("failed", `The engine's worker stopped: ${message}`));
    try {
      const listener = { onReply: (reply: Reply) => this.receive(reply), onCrash };
      const connection = await connect(listener, this.options.worker !== false);
      connection.setBusy?.(false);
      if (this.isDisposed) connection.close();
      return (this.connection = connection);
    } catch (cause) {
      this.connecting = undefined;
      throw new EngineError("failed", "The engine could not be loaded.", { cause });
    }
  }

  private disconnect(error: EngineError): void {
    for (const id of [...this.calls.keys()]) this.finish(id)?.reject(error);
    this.connection?.close();
    void this.helpers?.then((helpers) => helpers.forEach((helper) => helper?.close()));
    this.connection = this.connecting = this.networkSent = this.helpers = undefined;
  }

  /** If the download fails, this job goes without the network, and the next one tries again. */
  private async sendNetwork(connection: RunnerConnection): Promise<NetworkFiles | undefined> {
    const files = await loadNetworkFiles().catch(() => undefined);
    if (files) connection.send({ type: "network", files });
    else this.networkSent = undefined;
    return files;
  }

  private seedFor(id: number): number {
    const { seed } = this.options;
    return seed === undefined ? Math.floor(Math.random() * 2 ** 32) : seed + Math.imul(id, 0x9e3779b1);
  }

  private receive(reply: Reply): void {
    if (reply.type === "result") this.finish(reply.id)?.resolve(reply.result);
    else if (reply.type === "error") this.finish(reply.id)?.reject(new EngineError("failed", reply.message));
    else if (reply.type === "progress") {
      try {
        this.calls.get(reply.id)?.onProgress?.(reply.progress);
      } catch (error) {
        this.cancel(reply.id, error);
      }
    }
  }

  private cancel(id: number, reason: unknown): void {
    this.connection?.send({ type: "stop", id });
    this.finish(id)?.reject(reason);
  }

  private finish(id: number): Call | undefined {
    const call = this.calls.get(id);
    this.calls.delete(id);
    if (this.calls.size === 0) this.connection?.setBusy?.(false);
    return call;
  }
}

function disposedError(): EngineError {
  return new EngineError("disposed", "The engine has been disposed of.");
}
