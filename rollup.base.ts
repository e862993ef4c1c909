import commonjsPlugin from "@rollup/plugin-commonjs";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { transform } from "esbuild";
import { rollup, type InputOptions, type OutputOptions, type Plugin, type RollupOutput } from "rollup";

/** The export condition under which the workspace's packages resolve to their TypeScript source. */
export const SOURCE_CONDITION = "@hinoki-go/source";

// Its types describe the CommonJS build, whose default export is one level down.
const commonjs = commonjsPlugin as unknown as typeof commonjsPlugin.default;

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

/**
 * Minifies Lit's templates. In `css` the plugin takes an expression for a rule, and drops a semicolon after it: one
 * that stands for declarations must come last in its block.
 */
export async function minifyTemplates(): Promise<Plugin> {
  // It brings a TypeScript of its own, which the other steps need not load.
  const { default: minifyLiterals } = await import("@lit-labs/rollup-plugin-minify-html-literals");
  // A space between inline elements shows, and an `svg` fragment needs its closing slashes.
  const minifyOptions = { conservativeCollapse: true, keepClosingSlash: true };
  const filter = (id: string): boolean => id.endsWith(".ts") && !/generated.[\w-]+\.ts$/.test(id);
  return minifyLiterals({ filter, options: { minifyOptions } }) as Plugin;
}

/** Minifies each chunk. */
export function minify(): Plugin {
  return {
    name: "minify",
    async renderChunk(source, _, { format }) {
      const { code, map } = await transform(source, {
        minify: true,
        // Only in a module may the names at the top level be shortened.
        format: format === "es" ? "esm" : undefined,
        target: TARGET,
        charset: "utf8",
        legalComments: "eof",
        sourcemap: true,
      });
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
      nodeResolve({
        browser: platform === "browser",
        preferBuiltins: platform === "node",
        exportConditions: [SOURCE_CONDITION, platform, "production"],
        extensions: [".ts", ".js", ".mjs", ".json"],
      }),
      typescript(),
      commonjs({ include: /node_modules.*(chardet|glicko2-lite|\.cjs$)/ }),
      ...(input.plugins ?? []),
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
