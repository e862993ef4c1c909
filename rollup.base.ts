import { nodeResolve } from "@rollup/plugin-node-resolve";
import { transform } from "esbuild";
import type { Node } from "estree";
import { walk } from "estree-walker";
import MagicString from "magic-string";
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

/**
 * Takes the indentation out of Lit's templates, which a minifier must leave alone. In `html` and `svg` a line
 * break with its indentation becomes one line break, which renders the same; `css` also loses its comments.
 */
export function minifyTemplates(): Plugin {
  return {
    name: "minify-templates",
    transform(source, id) {
      if (!id.endsWith(".ts") || !/\b(html|svg|css)`/.test(source)) return null;
      const code = new MagicString(source);
      walk(this.parse(source) as Node, {
        enter(node) {
          if (node.type !== "TaggedTemplateExpression" || node.tag.type !== "Identifier") return;
          const tag = node.tag.name;
          if (tag !== "html" && tag !== "svg" && tag !== "css") return;
          for (const part of node.quasi.quasis) {
            const { start, end } = part as unknown as { start: number; end: number };
            const text =
              tag === "css" ? squeezeCss(part.value.raw) : part.value.raw.replace(/\s*\n\s*/g, "\n");
            if (end > start) code.overwrite(start, end, text);
          }
        },
      });
      return { code: code.toString(), map: code.generateMap({ hires: "boundary" }) };
    },
  };
}

function squeezeCss(text: string): string {
  return text
    .replace(/\/\*[^]*?\*\//g, "")
    .replace(/\s+/g, " ")
    .replace(/ ?([{};]) ?|([:,]) /g, "$1$2")
    .replace(/\b0(?=\.\d)| (?=!important)/g, "")
    .replaceAll(";}", "}");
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
