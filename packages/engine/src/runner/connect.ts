import type { RunnerConnection, ReplyListener, Reply } from "./messages.js";

/** Starts a runner: in a worker if one is wanted and can be had, else on this thread. */
export async function connect(listener: ReplyListener, wantsWorker: boolean): Promise<RunnerConnection> {
  const worker = wantsWorker ? await startWorker(listener) : undefined;
  if (worker) return worker;
  const { Runner } = await import("./runner.js");
  const runner = new Runner((reply) => listener.onReply(reply));
  return { send: (request) => runner.receive(request), close: () => runner.stop(), sharesThread: true };
}

/** Undefined where workers are forbidden. */
export async function startWorker(listener: ReplyListener): Promise<RunnerConnection | undefined> {
  const { WORKER_SOURCE } = await import("../generated/worker-source.js");
  return new Promise((resolve) => {
    let connection: RunnerConnection | undefined;
    let isReady = false;
    const untilReady: ReplyListener = {
      onReply(reply) {
        if (reply.type !== "ready") return listener.onReply(reply);
        isReady = true;
        resolve(connection);
      },
      // A content security policy that forbids the worker shows only as an error event.
      onCrash(message) {
        connection?.close();
        if (isReady) listener.onCrash(message);
        else resolve(undefined);
      },
    };
    try {
      connection = startNodeWorker(WORKER_SOURCE, untilReady) ?? startWebWorker(WORKER_SOURCE, untilReady);
    } catch {
      resolve(undefined);
    }
  });
}

function startNodeWorker(source: string, listener: ReplyListener): RunnerConnection | undefined {
  // Not an import, which bundlers for browsers would try to follow.
  const threads = globalThis.process?.getBuiltinModule?.("node:worker_threads");
  if (!threads) return undefined;
  const worker = new threads.Worker(source, { eval: true, execArgv: [] });
  worker.on("message", (reply: Reply) => listener.onReply(reply));
  worker.on("error", (error) => listener.onCrash(error.message));
  return {
    send: (request, ports) => worker.postMessage(request, ports as never),
    setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    close: () => void worker.terminate(),
  };
}

/** A classic worker from a blob is the one kind that starts from another origin, and in a sandboxed frame. */
function startWebWorker(source: string, listener: ReplyListener): RunnerConnection {
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(url);
  worker.onmessage = ({ data }: MessageEvent<Reply>) => listener.onReply(data);
  worker.onerror = (event) => {
    event.preventDefault();
    listener.onCrash(event.message);
  };
  return {
    send: (request, ports = []) => worker.postMessage(request, ports),
    close() {
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
}
