import { createHash } from "node:crypto";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import type { OutputChunk, PreRenderedChunk } from "rollup";
import { controlStyles } from "../../packages/board-element/src/theme/control-styles.js";
import { pageThemeCss } from "../../packages/board-element/src/theme/theme.js";
import { bundle, minify, minifyTemplates } from "../../rollup.base.js";
import type { AppFiles } from "../src/server/pages/documents.js";
import { iconPicture, previewPicture } from "./pictures.js";

const CLIENT = join(import.meta.dirname, "../src/client");

const hashOf = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 10);

async function buildStylesheet(folder: string): Promise<string> {
  const contents = `@import "./site.css"; ${pageThemeCss()} ${controlStyles.cssText}`;
  const stdin = { contents, loader: "css", resolveDir: join(CLIENT, "styles") } as const;
  const [{ text }] = (await build({ stdin, bundle: true, minify: true, write: false })).outputFiles;
  const address = `/assets/site-${hashOf(text)}.css`;
  writeFileSync(join(folder, address), text);
  return address;
}

async function buildThemeScript(folder: string): Promise<string> {
  const { output } = await bundle(
    "browser",
    { input: join(CLIENT, "view/first-theme.ts"), plugins: [minify()] },
    { dir: folder, format: "iife", entryFileNames: "assets/[name]-[hash].js" },
  );
  return `/${output[0].fileName}`;
}

/** The worker holds the list of the files to keep offline, so it changes with every release. */
async function buildServiceWorker(folder: string, files: string[]): Promise<void> {
  const release = { name: hashOf(files.join()), files };
  await bundle(
    "browser",
    { input: join(CLIENT, "offline/service-worker.ts"), plugins: [minify()] },
    {
      file: join(folder, "service-worker.js"),
      format: "iife",
      intro: `const RELEASE = ${JSON.stringify(release)};`,
    },
  );
}

/** A chunk of a language other than English is named after it. */
function chunkName({ facadeModuleId }: PreRenderedChunk): string {
  const language = /language.(\w+).\w+\.ts$/.exec(facadeModuleId ?? "")?.[1];
  return `assets/${language ? `${language}.` : ""}[name]-[hash].js`;
}

/** Builds all that the site's pages load. */
export async function buildClient(folder: string): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  cpSync(join(import.meta.dirname, "../public"), folder, { recursive: true });
  for (const size of [192, 512]) writeFileSync(join(folder, `icon-${size}.png`), iconPicture(size));
  writeFileSync(join(folder, "preview.png"), previewPicture());

  const { output } = await bundle(
    "browser",
    {
      input: join(CLIENT, process.env.HINOKI_DEV ? "dev-main.ts" : "main.ts"),
      preserveEntrySignatures: false,
      plugins: [await minifyTemplates(), minify()],
    },
    { dir: folder, entryFileNames: chunkName, chunkFileNames: chunkName },
  );
  const chunks = output.filter((file): file is OutputChunk => file.type === "chunk");
  const [entry] = chunks;
  const files: AppFiles = {
    script: `/${entry.fileName}`,
    preloads: entry.imports.map((name) => `/${name}`),
    stylesheet: await buildStylesheet(folder),
    themeScript: await buildThemeScript(folder),
  };
  writeFileSync(join(folder, "app-files.json"), JSON.stringify(files));
  await buildServiceWorker(folder, [
    ...chunks.map(({ fileName }) => `/${fileName}`),
    files.stylesheet,
    files.themeScript,
    "/icon.svg",
  ]);
}
