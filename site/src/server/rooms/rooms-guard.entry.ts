// Runs workerd, and ends it when the site is gone. On its own, workerd would outlive a site killed with SIGKILL.
import { spawn } from "node:child_process";
import type { Readable } from "node:stream";

/** What the guard tells the site: first workerd's process id, then the port once it listens. */
export type GuardMessage = { pid: number } | { port: number };

const [command, ...args] = process.argv.slice(2);
const workerd = spawn(command, [...args, "--control-fd=3"], {
  stdio: ["ignore", "inherit", "inherit", "pipe"],
});

function tell(message: GuardMessage): void {
  // The callback keeps a closed channel from becoming an uncaught error.
  process.send?.(message, () => undefined);
}

// Whatever a room acknowledged is on disk, and after SIGTERM workerd would wait for its sockets to close.
const end = (): void => void workerd.kill("SIGKILL");
for (const event of ["disconnect", "SIGINT", "SIGTERM", "SIGHUP"]) process.on(event, end);
if (!process.connected) end();

workerd.on("exit", (code) => process.exit(code ?? 1));
workerd.on("error", (error) => {
  console.error(`workerd could not be started: ${error.message}`);
  process.exit(1);
});
if (workerd.pid) tell({ pid: workerd.pid });
(workerd.stdio[3] as Readable).on("data", (line: Buffer) => {
  const port = /"port":(\d+)/.exec(line.toString())?.[1];
  if (port) tell({ port: Number(port) });
});
