import { mkdir, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { bundle, minify } from "../../rollup.base.js";
import { generateNetwork } from "./src/network/build.js";

const SOURCE = join(import.meta.dirname, "src");

/** Writes the modules that hold the worker's script, the WebAssembly and the weights as text. */
export async function generateEngine(): Promise<void> {
  await generateNetwork();
  const input = { input: join(SOURCE, "runner/worker.ts"), plugins: [minify()] };
  const { output } = await bundle("browser", input, { format: "iife" });
  const file = join(SOURCE, "generated/worker-source.ts");
  await mkdir(join(file, ".."), { recursive: true });
  // Replaced in one step, because a test or another build may be reading it.
  const draft = `${file}.${process.pid}.draft`;
  await writeFile(draft, `export const WORKER_SOURCE: string = ${JSON.stringify(output[0].code)};\n`);
  await rename(draft, file);
}
