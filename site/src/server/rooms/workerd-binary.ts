import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { OperatorError } from "../operator/operator-error.js";

const installedBinary = (): string =>
  (createRequire(import.meta.url)("workerd") as { default: string }).default;

const firstLine = (text: string): string => text.trim().split("\n")[0].slice(0, 200);

function cannotRun(why: string): OperatorError {
  return new OperatorError(
    `The rooms' runtime, workerd, does not run on this machine (${process.platform} ${process.arch}: ${why}). ` +
      "It needs 64-bit Linux with glibc (not Alpine), macOS or Windows. Or set ROOMS_URL to rooms elsewhere.",
  );
}

/** The path of workerd, once it has been seen to run. Throws an `OperatorError`. */
export function runnableWorkerd(find = installedBinary): string {
  let binary;
  try {
    binary = find();
  } catch (error) {
    throw cannotRun(firstLine((error as Error).message));
  }
  const { status, signal, error, stderr } = spawnSync(binary, ["--version"], { encoding: "utf8" });
  if (status === 0) return binary;
  const code = (error as NodeJS.ErrnoException | undefined)?.code;
  throw cannotRun(code ?? signal ?? (firstLine(stderr) || `status ${status}`));
}
