// What the embeds' bundles get beyond the usual minifying, as other people's pages download them.
import type { Plugin } from "rollup";
import { minify } from "terser";

/** Names in the order of letters' frequency in code repeat more often than terser's own, and so compress better. */
const LETTERS = "etnrisoalchudpfmgvybwxkjqzETNRISOALCHUDPFMGVYBWXKJQZ_$";

function nthName(index: number): string {
  const rest = Math.floor(index / LETTERS.length);
  return LETTERS[index % LETTERS.length]! + (rest ? nthName(rest - 1) : "");
}

/** With one keyword for both, neighboring declarations join. */
function constAsLet(source: string, tree: unknown): string {
  const characters = source.split("");
  for (let pending = [tree], node; (node = pending.pop() as Record<string, unknown> | undefined);) {
    if (node["type"] === "VariableDeclaration" && node["kind"] === "const")
      characters.splice(node["start"] as number, 5, ..."let  ");
    for (const child of Object.values(node)) if (child && typeof child === "object") pending.push(child);
  }
  return characters.join("");
}

/** Terser takes another 2% off, but is slow, so it is spared the engine, which no embed loads at first. */
export function squeeze(): Plugin {
  return {
    name: "squeeze",
    async renderChunk(source, { moduleIds }) {
      if (moduleIds.some((id) => /engine.src.(search|network|generated)/.test(id))) return null;
      const { code } = await minify(constAsLet(source, this.parse(source)), {
        module: true,
        ecma: 2020,
        compress: { passes: 3, keep_fargs: false },
        mangle: { nth_identifier: { get: nthName } },
      });
      return code!;
    },
  };
}

/** A language lists a file for every part of its catalogue. A bundle asks only for those whose English it has. */
export function dropUnusedTexts(): Plugin {
  return {
    name: "drop-unused-texts",
    renderChunk(source, _chunk, _options, { chunks }) {
      const ids = Object.values(chunks).flatMap(({ moduleIds }) => moduleIds);
      const has = (language: string, part: string): boolean =>
        ids.some((id) => new RegExp(`language.${language}.${part}\\.ts$`).test(id));
      return source.replace(/^ {2}(\w+): \(\) => import\([^)]+\),?$/gm, (entry, part: string) =>
        has("\\w+", part) && !has("en", part) ? "" : entry,
      );
    },
  };
}
