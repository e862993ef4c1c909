import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { bundle } from "../../rollup.base.js";

const SOURCE = join(import.meta.dirname, "../src/server");

/**
 * Bundles the `hinoki-go` command with the workspace's packages, which are not its dependencies once it is
 * installed. Each `NAME.entry.ts` is a thread or process of its own, and becomes `NAME.js` beside it.
 */
export async function buildServer(dist: string): Promise<void> {
  const manifest = readFileSync(join(import.meta.dirname, "../../package.json"), "utf8");
  const dependencies = Object.keys((JSON.parse(manifest) as { dependencies: object }).dependencies);
  const entries = readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".entry.ts"))
    .map((file) => [basename(file, ".entry.ts"), join(SOURCE, file)]);

  const stale = existsSync(dist) ? readdirSync(dist).filter((name) => /\.js$|^migrations$/.test(name)) : [];
  for (const name of stale) rmSync(join(dist, name), { recursive: true });
  await bundle(
    "node",
    {
      input: { "hinoki-go": join(SOURCE, "main.ts"), ...Object.fromEntries(entries) },
      external: (id) => dependencies.some((name) => id === name || id.startsWith(`${name}/`)),
    },
    { dir: dist, banner: ({ name }) => (name === "hinoki-go" ? "#!/usr/bin/env node" : "") },
  );
  chmodSync(join(dist, "hinoki-go.js"), 0o755);
  cpSync(join(import.meta.dirname, "../drizzle"), join(dist, "migrations"), { recursive: true });
}
