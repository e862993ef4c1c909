import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";

interface RunOptions {
  cwd?: string;
  env?: Record<string, string>;
  input?: string;
}

/** Runs a program to its end. One that hangs is killed before its test gives up. */
export async function run(program: string, args: string[], { cwd, env, input }: RunOptions = {}) {
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, ...env },
    timeout: 200_000,
    killSignal: "SIGKILL",
  });
  // It may have ended without reading.
  child.stdin.on("error", () => {}).end(input);
  const [out, err, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "exit"),
  ]);
  return { out, err, status };
}

export const runNode = (args: string[], options?: RunOptions) => run(process.execPath, args, options);
