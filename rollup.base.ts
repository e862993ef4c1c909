import { nodeResolve } from "@rollup/plugin-node-resolve";
import { transform } from "esbuild";
import { rollup, type InputOptions, type OutputOptions, type Plugin, type RollupOutput } from "rollup";

/** The export condition under which the workspace's packages resolve to their TypeScript source. */
export const SOURCE_CONDITION = "@hinoki-go/source";

const TARGET = "es2022";

/** Strips types only: `npm run typecheck` does the checking. */
function typescript(): Plugin {
  const compilerOptions = { experimentalDecorators: true, useDefineForClassFields: false };
  return {
    name: "typescript",
    async transform(source, id) {
      if (id.endsWith(".json")) return { code: `export default ${source};`, map: null };
      if (!id.endsWith(".ts")) return null;
      const { code, map } = await transform(source, {
        loader: "ts",
        target: TARGET,
        sourcefile: id,
        sourcemap: true,
        tsconfigRaw: { compilerOptions },
      });
      return { code, map };
    },
  };
}

/** Minifies each chunk. */
export function minify(): Plugin {
  return {
    name: "minify",
    async renderChunk(source) {
      const options = { minify: true, target: TARGET, charset: "utf8", sourcemap: true } as const;
      const { code, map } = await transform(source, options);
      return { code, map };
    },
  };
}

/** Bundles TypeScript source, the workspace's packages included, for browsers or for Node. */
export async function bundle(
  platform: "browser" | "node",
  input: InputOptions & { plugins?: Plugin[] },
  output: OutputOptions,
): Promise<RollupOutput> {
  const build = await rollup({
    ...input,
    plugins: [
      ...(input.plugins ?? []),
      nodeResolve({
        browser: platform === "browser",
        preferBuiltins: platform === "node",
        exportConditions: [SOURCE_CONDITION, platform, "production"],
        extensions: [".ts", ".js", ".mjs", ".json"],
      }),
      typescript(),
    ],
    onwarn(warning, warn) {
      if (warning.code === "UNRESOLVED_IMPORT") throw new Error(warning.message);
      if (!warning.ids?.some((id) => id.includes("node_modules"))) warn(warning);
    },
  });
  try {
    const options: OutputOptions = { format: "es", ...output };
    return await (output.dir || output.file ? build.write(options) : build.generate(options));
  } finally {
    await build.close();
  }
}
