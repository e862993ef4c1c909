import { execFile } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "../..");

/** A folder outside the workspace, where nothing of it resolves by accident. */
export const outsideFolder = () => mkdtempSync(join(tmpdir(), "hinoki-installed-"));

/** Runs a program, and returns what it printed. A failure carries all of its output. */
export function run(cwd: string, command: string, ...args: string[]) {
  const own = Object.entries(process.env).filter(
    ([name]) => !/^(NODE_ENV|NODE_OPTIONS|HINOKI_DIST|npm_package_)/.test(name),
  );
  return new Promise<string>((resolve, reject) => {
    execFile(command, args, { cwd, env: Object.fromEntries(own) }, (error, stdout, stderr) =>
      error ? reject(new Error(`${command} ${args.join(" ")}\n${stdout}\n${stderr}`)) : resolve(stdout),
    );
  });
}

/** Packs a built package, and returns the tarball's path. */
export async function pack(folder: string, into: string) {
  const name = await run(
    join(ROOT, folder),
    "npm",
    "pack",
    "--ignore-scripts",
    "--silent",
    "--pack-destination",
    into,
  );
  return join(into, name.trim().split("\n").at(-1)!);
}

export async function install(folder: string, ...packages: string[]) {
  await run(folder, "npm", "init", "--yes", "--init-type=module");
  await run(folder, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...packages);
}
