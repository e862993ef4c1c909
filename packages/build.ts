import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { bundle, minify, minifyTemplates } from "../rollup.base.js";
import { embedChunks } from "./embed-chunks.js";
import { dropUnusedTexts, squeeze } from "./embed-squeeze.js";

/** In the order in which they depend on each other. */
const PACKAGES = ["rules", "engine", "board-element"];
const ELEMENTS = join(import.meta.dirname, "board-element");

/**
 * The scripts for other people's pages. Each is a bundle of its own: sharing chunks with the other elements would
 * cut the board's viewer into nine files, which compress worse.
 */
export async function buildEmbeds(folder: string): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  for (const name of ["go-board", "hinoki"]) {
    await bundle(
      "browser",
      {
        input: join(ELEMENTS, "src/embed", `${name}.ts`),
        preserveEntrySignatures: "allow-extension",
        plugins: [await minifyTemplates(), dropUnusedTexts(), minify(), squeeze()],
      },
      { dir: folder, chunkFileNames: "chunks/[name]-[hash].js", ...(name === "hinoki" && embedChunks()) },
    );
  }
}

/** chardet is CommonJS, which a page without a bundler cannot load, nor can Rollup without a plugin. */
async function inlineChardet(): Promise<void> {
  const rules = join(import.meta.dirname, "rules");
  const licence = readFileSync(createRequire(import.meta.url).resolve("chardet/LICENSE"), "utf8");
  await bundle(
    "browser",
    { input: join(rules, "src/sgf/detect-charset.ts") },
    { file: join(rules, "dist/sgf/detect-charset.js"), sourcemap: true, banner: `/*! chardet\n${licence}*/` },
  );
}

/** What `npm pack` puts into each package: modules, types and source maps, file by file. */
export async function buildPackages(embeds: string): Promise<void> {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  for (const name of PACKAGES) {
    const folder = join(import.meta.dirname, name);
    rmSync(join(folder, "dist"), { recursive: true, force: true });
    execFileSync(process.execPath, [tsc, "--project", join(folder, "tsconfig.build.json")], {
      stdio: "inherit",
    });
    cpSync(join(import.meta.dirname, "../LICENSE"), join(folder, "LICENSE"));
  }
  await inlineChardet();
  await (await import("./board-element/manifest.js")).writeManifest();
  rmSync(join(ELEMENTS, "cdn"), { recursive: true, force: true });
  cpSync(embeds, join(ELEMENTS, "cdn"), { recursive: true });
}
