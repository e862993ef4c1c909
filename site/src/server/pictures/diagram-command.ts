// `hinoki-go diagram`
import { createReadStream } from "node:fs";
import { writeFile } from "node:fs/promises";
import { extname } from "node:path";
import { buffer } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { FIGURE_STYLES, FigureError, figuresOf, figureSvg } from "@hinoki-go/rules/figure";
import { readRecords } from "@hinoki-go/rules/files";
import { Cursor } from "@hinoki-go/rules/record";
import { assumptionsOf, MAX_SGF_BYTES, SgfError } from "@hinoki-go/rules/sgf";
import { OperatorError } from "../operator/operator-error.js";
import { missingCharacters, sizeOf, toPng } from "./png.js";

const OPTIONS = {
  out: { type: "string" },
  moves: { type: "string" },
  style: { type: "string", default: "teahouse" },
  coordinates: { type: "boolean" },
  game: { type: "string", default: "1" },
  font: { type: "string", multiple: true },
} as const;

/** A 19×19 figure then prints 14 cm wide at 300 dpi. */
const ZOOM = 2;
const MOST_PIXELS = 24e6;
const LARGEST_FONT = 64 * 1024 * 1024;

const CAUSES: Record<string, string> = {
  ENOENT: "There is no such file or folder.",
  EISDIR: "It is a folder.",
  EACCES: "Permission is denied.",
};

/** Turns what is wrong with the user's input into one line, which begins with `what`. */
async function explained<Result>(what: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const { code = "", syscall, message } = error as NodeJS.ErrnoException;
    const isExpected =
      error instanceof SgfError || error instanceof FigureError || syscall || /PARSE_ARGS/.test(code);
    throw isExpected ? new OperatorError(`${what}${CAUSES[code] ?? message}`) : error;
  }
}

/** One byte past the limit is enough for a refusal, and keeps an endless file out of memory. */
const readUpTo = (path: string, limit: number): Promise<Buffer> =>
  buffer(createReadStream(path, { end: limit }));

async function readFont(path: string): Promise<Buffer> {
  const font = await explained(`Cannot read ${path}. `, () => readUpTo(path, LARGEST_FONT));
  if (font.length <= LARGEST_FONT && /^(\0.\0\0|OTTO|true|ttcf|wOF2)/.test(font.toString("latin1", 0, 4)))
    return font;
  throw new OperatorError(`${path} is no TTF, OTF, TTC or WOFF2 font of up to 64 MB.`);
}

async function rasterize(
  svg: string,
  fontPaths: string[],
  warn: (message: string) => void,
): Promise<Uint8Array> {
  const missing = missingCharacters(svg.match(/<text[^>]*>[^<]*/g)?.join("") ?? "");
  if (missing.length && !fontPaths.length)
    warn(
      `The font lacks ${missing.slice(0, 10).join(" ")}. Name one that has them with --font, or write SVG.`,
    );
  const { width, height } = sizeOf(svg);
  const zoom = Math.min(ZOOM, Math.sqrt(MOST_PIXELS / (width * height)));
  return toPng(svg, zoom, await Promise.all(fontPaths.map(readFont)));
}

/** Writes the file, and says what it holds. */
export async function diagram(args: string[], warn: (message: string) => void): Promise<string> {
  const { values, positionals } = await explained("", () =>
    parseArgs({ args, options: OPTIONS, allowPositionals: true }),
  );
  const { out = "", moves, coordinates, game, font = [] } = values;
  const [path] = positionals;
  const format = extname(out).toLowerCase();
  const style = FIGURE_STYLES.find((name) => name === values.style);
  if (positionals.length !== 1)
    throw new OperatorError("diagram takes one record: diagram FILE --out FILE.svg");
  if (format !== ".svg" && format !== ".png")
    throw new OperatorError("--out must name a file that ends in .svg or .png.");
  if (!style) throw new OperatorError(`--style is one of ${FIGURE_STYLES.join(", ")}.`);

  const records = await explained(`Cannot read ${path}. `, async () =>
    readRecords(await readUpTo(path, MAX_SGF_BYTES)),
  );
  const record = records[Number(game) - 1];
  if (!record) throw new OperatorError(`--game is a number from 1 to ${records.length}.`);
  const cursor = await explained(`Cannot read ${path}. `, () => Cursor.open(record));
  const figures = await explained("", () => figuresOf(cursor, moves));
  if (records.length > 1) warn(`This is game ${game} of ${records.length}. Choose another with --game.`);
  if (assumptionsOf(record).some(({ code }) => code === "unfinished"))
    warn("The file ends early, so moves may be missing.");

  const svg = figureSvg(figures, { style, coordinates });
  const content = format === ".svg" ? `${svg}\n` : await rasterize(svg, font, warn);
  await explained(`Cannot write ${out}. `, () => writeFile(out, content));
  return `Wrote ${figures.length === 1 ? "1 figure" : `${figures.length} figures`} to ${out}.`;
}
