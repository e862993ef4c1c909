// Figures with their captions, as one SVG file.
import { drawBoard, escapeXml, textWidth, type Drawing } from "./board.js";
import { captionOf, describeBoard, FIGURE_WORDS, type FigureWords } from "./caption.js";
import type { Figure } from "./figure.js";
import { FIGURE_STYLES, lookOf, type FigureStyle, type Look } from "./looks.js";

export interface FigureOptions {
  /** `teahouse` by default. `print` is black and white. */
  style?: FigureStyle;
  /** By default as the record's `FG` says, and otherwise off. */
  coordinates?: boolean;
  /** `false` gives the board alone, without paper and caption: `captionOf` has its text. */
  caption?: boolean;
  /** Leaves out soft light and shadows, which take the longest to turn into pixels. */
  plain?: boolean;
  words?: FigureWords;
}

const FONT = "'Source Sans 3',Helvetica,Arial,'Liberation Sans',sans-serif";
const MARGIN = 24;
const GUTTER = 36;
/** A caption may be wider than a small board. */
const LEAST_WIDTH = 300;

/** Fills lines of so many ems with the pieces. Only a piece that is longer than a line is broken. */
function wrap(pieces: string[], separator: string, ems: number): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const longer = lines.at(-1) + separator + piece;
    if (lines.length && textWidth(longer) <= ems) lines[lines.length - 1] = longer;
    else lines.push(...(textWidth(piece) > ems ? wrap([...piece], "", ems) : [piece]));
  }
  return lines;
}

function withCaption(board: Drawing, figure: Figure, look: Look, words: FigureWords): Drawing {
  const { title, notes } = captionOf(figure, words);
  if (!title && !notes.length) return board;
  const width = Math.max(board.width, LEAST_WIDTH);
  const size = Math.round(14 + width / 70);
  let y = board.height + (look.definitions ? 10 : -4);
  const paragraph = (lines: string[], attributes: string): string => {
    const written = lines.map(
      (line) => `<text x="${width / 2}" y="${(y += Math.round(size * 1.35))}">${escapeXml(line)}</text>`,
    );
    return lines.length ? `<g ${attributes}>${written.join("\n")}</g>` : "";
  };
  const body =
    `<g transform="translate(${(width - board.width) / 2})">${board.body}</g>` +
    paragraph(
      wrap(title ? title.split(" ") : [], " ", width / size),
      `fill="${look.text}" font-size="${size}" font-weight="600"`,
    ) +
    paragraph(wrap(notes, " · ", width / (size - 2)), `fill="${look.muted}" font-size="${size - 2}"`);
  return { width, height: y + 6, body };
}

/** Rows of two, or of more where that keeps a long sheet nearer to the shape of a page. */
function arrange(drawings: Drawing[], margin: number): Drawing {
  const columns = Math.min(drawings.length, Math.max(2, Math.round(Math.sqrt(drawings.length / 1.4))));
  const column = Math.max(...drawings.map(({ width }) => width));
  let body = "";
  let y = margin;
  for (let start = 0; start < drawings.length; start += columns) {
    const row = drawings.slice(start, start + columns);
    for (const [index, drawing] of row.entries()) {
      const x = margin + index * (column + GUTTER) + (column - drawing.width) / 2;
      body += `<g transform="translate(${x} ${y})">${drawing.body}</g>`;
    }
    y += Math.max(...row.map(({ height }) => height)) + GUTTER;
  }
  return { width: columns * (column + GUTTER) - GUTTER + 2 * margin, height: y - GUTTER + margin, body };
}

/** One figure, or a sheet of several. The result is a whole file, and can also stand in a page's HTML. */
export function figureSvg(figures: Figure | readonly Figure[], options: FigureOptions = {}): string {
  const { style = "teahouse", caption = true, words = FIGURE_WORDS } = options;
  const all = [figures].flat();
  if (!FIGURE_STYLES.includes(style)) throw new RangeError(`A style is one of ${FIGURE_STYLES.join(", ")}.`);
  if (!all.length) throw new RangeError("There is no figure to draw.");
  const look = lookOf(style, options.plain ?? false);
  const drawings = all.map((figure) => {
    const board = drawBoard(figure, look, options.coordinates ?? figure.coordinates ?? false);
    return caption ? withCaption(board, figure, look, words) : board;
  });
  const { width, height, body } = arrange(drawings, caption ? MARGIN : 0);
  const title = all.map((figure) => captionOf(figure, words).title || words.position).join(", ");
  const description = all.flatMap((figure) => [
    describeBoard(figure, words),
    caption ? captionOf(figure, words).notes.join(", ") : "",
  ]);
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" ` +
    `role="img" font-family="${FONT}" text-anchor="middle">` +
    `<title>${escapeXml(title)}</title><desc>${escapeXml(description.filter(Boolean).join(". "))}</desc>` +
    `${look.definitions}${caption ? `<rect width="${width}" height="${height}" fill="${look.paper}"/>` : ""}${body}</svg>`
  );
}
