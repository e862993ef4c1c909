// The entry of a database thread. The client is synchronous on a file, and the main thread carries the games' sockets.
import { parentPort, workerData } from "node:worker_threads";
import { asDatabaseError, DirectConnection, type ConnectionOptions } from "./connection.js";
import type { Answer, Job } from "./thread-connection.js";

let connection: DirectConnection | undefined;

async function perform(job: Job): Promise<unknown> {
  if (job.kind === "close") return connection?.close();
  connection ??= new DirectConnection(workerData as ConnectionOptions);
  return job.kind === "alone" ? connection.runAlone(job.statement) : connection.run(job.statements, job.kind);
}

parentPort?.on("message", async ({ id, job }: { id: number; job: Job }) => {
  const answer: Answer = await perform(job).then(
    (value) => ({ id, value }),
    (error: unknown) => {
      const { code, message } = asDatabaseError(error);
      return { id, failure: { code, message } };
    },
  );
  parentPort?.postMessage(answer);
});
