// Compiles assembly/, and wraps it and the weights as modules, so that no bundler needs settings to ship them.
import { mkdirSync, readFileSync, renameSync, statSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const ASSEMBLY = join(import.meta.dirname, "assembly");
const WEIGHTS = join(import.meta.dirname, "weights.bin");
const GENERATED = join(import.meta.dirname, "generated");
/** Of 64 KiB. Most hold the transformed weights. */
const PAGES = { aBlock: 21.5, besides: 22 };

export async function generateNetwork(): Promise<void> {
  const sources = readdirSync(ASSEMBLY).map((name) => join(ASSEMBLY, name));
  await generateIfStale("kernels", [...sources, WEIGHTS], compileKernels);
  await generateIfStale("weights", [WEIGHTS], async () => readFileSync(WEIGHTS));
}

async function generateIfStale(
  name: string,
  inputs: string[],
  make: () => Promise<Uint8Array>,
): Promise<void> {
  const path = join(GENERATED, `network-${name}.ts`);
  const changedAt = (file: string): number => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if ([import.meta.filename, ...inputs].every((input) => changedAt(input) < changedAt(path))) return;
  const base64 = Buffer.from(await make()).toString("base64");
  mkdirSync(GENERATED, { recursive: true });
  // The annotation keeps the whole text out of the declaration file, and the renaming half a file from other builds.
  writeFileSync(`${path}.${process.pid}`, `export const ${name}: string = "${base64}";\n`);
  renameSync(`${path}.${process.pid}`, path);
}

async function compileKernels(): Promise<Uint8Array> {
  const { main } = await import("assemblyscript/asc");
  const [blocks] = readFileSync(WEIGHTS);
  const pages = Math.ceil(PAGES.besides + blocks * PAGES.aBlock);
  let binary: Uint8Array | undefined;
  const { error, stderr } = await main(
    [
      ...["index.ts", "--baseDir", ASSEMBLY, "--outFile", "kernels.wasm", "--initialMemory", `${pages}`],
      ...["-O3", "--enable", "simd", "--runtime", "stub", "--noAssert"],
    ],
    { writeFile: (_name, contents) => void (binary = contents as Uint8Array) },
  );
  if (error || !binary) throw new Error(`The network's kernels do not compile:\n${stderr.toString()}`);
  return binary;
}
