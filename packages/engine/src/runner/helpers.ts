// Further workers, which judge leaves for the one that searches. They talk to it over channels of their own, since
// an embed cannot share memory and the page's thread may be busy.
import type { NetworkFiles } from "../network/files.js";
import { startWorker } from "./connect.js";
import type { RunnerConnection } from "./messages.js";

const MOST_USUAL_WORKERS = 4;
/** A phone's other cores are slow ones, and it gets hot. */
const MOST_USUAL_WORKERS_ON_PHONE = 2;

/** Leaves a core for the page. */
function usualWorkers(): number {
  const cores =
    globalThis.process?.getBuiltinModule?.("node:os").availableParallelism() ??
    globalThis.navigator?.hardwareConcurrency ??
    1;
  const isPhone = globalThis.matchMedia?.("(pointer: coarse)").matches;
  return Math.min(cores - 1, isPhone ? MOST_USUAL_WORKERS_ON_PHONE : MOST_USUAL_WORKERS);
}

/** A helper that cannot start, or stops, is only missed: the search never waits for one. */
export function startHelpers(
  leader: RunnerConnection,
  files: NetworkFiles,
  workers: number = usualWorkers(),
): Promise<(RunnerConnection | undefined)[]> {
  const start = async (): Promise<RunnerConnection | undefined> => {
    const helper = await startWorker({ onReply() {}, onCrash() {} });
    if (!helper) return undefined;
    const { port1, port2 } = new MessageChannel();
    helper.setBusy?.(false);
    helper.send({ type: "network", files });
    helper.send({ type: "help", port: port1 }, [port1]);
    leader.send({ type: "lead", port: port2 }, [port2]);
    return helper;
  };
  return Promise.all(Array.from({ length: leader.sharesThread ? 0 : workers - 1 }, start));
}
