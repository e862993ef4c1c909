// What the engine costs a page or a process: its download, its memory, and how soon it obeys an abort.
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { createEngine } from "@hinoki-go/engine";
import { Game } from "@hinoki-go/rules";
import { bundle, minify } from "../rollup.base.js";

async function measureDownload(): Promise<void> {
  const input = join(import.meta.dirname, "../packages/engine/src/index.ts");
  const { output } = await bundle("browser", { input, plugins: [minify()] }, {});
  const chunks = new Map(
    output.flatMap((chunk) => (chunk.type === "chunk" ? [[chunk.fileName, chunk] as const] : [])),
  );
  const kilobytes = (...names: string[]): string => {
    const files = new Set([...chunks.values()].filter(({ name }) => names.includes(name)));
    for (const { imports } of files) for (const file of imports) files.add(chunks.get(file)!);
    return ([...files].reduce((sum, { code }) => sum + gzipSync(code).length, 0) / 1000).toFixed(1);
  };
  const entry = output[0].name;
  console.log(`Download without the network: ${kilobytes(entry, "worker-source")} kB gzipped`);
  console.log(`With it: ${kilobytes(entry, "worker-source", "network-kernels", "network-weights")} kB`);
}

/** The time from an abort until the worker has answered another call, which bounds when it stopped. */
async function measureAbort(): Promise<void> {
  const engine = await createEngine({ workers: 1 });
  const game = Game.start();
  const delays: number[] = [];
  await engine.estimate(game);
  for (let round = 0; round < 10; round++) {
    const control = new AbortController();
    const thinking = engine.move(game, { signal: control.signal }).catch(() => undefined);
    await setTimeout(100);
    const abortedAt = performance.now();
    control.abort();
    await thinking;
    // Pondering gets no time while another job is running.
    await engine.ponder(game, { playouts: 2 });
    delays.push(performance.now() - abortedAt);
  }
  engine.dispose();
  console.log(`Abort: the worker is free again within ${Math.max(...delays).toFixed(0)} ms`);
}

await measureAbort();
await measureDownload();
