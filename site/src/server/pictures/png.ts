// SVG to PNG without a browser, and without the machine's fonts.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const FONT = "@fontsource/source-sans-3";
/** The first also stands in for the other when a text mixes scripts. */
const WEIGHTS = [600, 400];

const read = (path: string): Buffer => readFileSync(createRequire(import.meta.url).resolve(path));

/** The font comes in one file for each script, which is read only for a text that needs it. */
const SCRIPTS = Object.entries(JSON.parse(read(`${FONT}/unicode.json`).toString()) as Record<string, string>)
  .reverse()
  .map(([name, ranges]) => ({
    name,
    letters: new RegExp(`[${ranges.replace(/(?:,?U\+)?(\w+)/g, "\\u{$1}")}]`, "u"),
  }));

const scriptOf = (character: string): string | undefined =>
  SCRIPTS.find(({ letters }) => letters.test(character))?.name;

/** The characters that the font lacks, such as Chinese ones. */
export function missingCharacters(text: string): string[] {
  return [...new Set(text)].filter((character) => !scriptOf(character));
}

let starting: Promise<void> | undefined;

/** `fonts` are files for what our own font lacks. */
export async function toPng(svg: string, zoom = 1, fonts: Uint8Array[] = []): Promise<Uint8Array> {
  await (starting ??= initWasm(read("@resvg/resvg-wasm/index_bg.wasm")));
  const scripts = new Set([...new Set(svg)].flatMap((character) => scriptOf(character) ?? []));
  const own = [...scripts].flatMap((script) =>
    WEIGHTS.map((weight) => read(`${FONT}/files/source-sans-3-${script}-${weight}-normal.woff2`)),
  );
  const renderer = new Resvg(svg, {
    fitTo: { mode: "zoom", value: zoom },
    font: { fontBuffers: [...own, ...fonts] },
  });
  let image;
  try {
    return (image = renderer.render()).asPng();
  } finally {
    image?.free();
    renderer.free();
  }
}

export function sizeOf(svg: string): { width: number; height: number } {
  const [, width, height] = /viewBox="0 0 (\S+) ([^"]+)"/.exec(svg)!;
  return { width: Number(width), height: Number(height) };
}
