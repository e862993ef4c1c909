// The picture of a link's preview. The board is in the middle, which is all that some chats show.
import { loadPuzzle, viewAround } from "@hinoki-go/board-element/puzzles";
import { unpackRecord } from "@hinoki-go/party/protocol";
import type { Color, Game } from "@hinoki-go/rules";
import { figuresOf, figureSvg, positionFigure, type Figure } from "@hinoki-go/rules/figure";
import { foldMatch, type MatchEvent } from "@hinoki-go/rules/match";
import { Cursor } from "@hinoki-go/rules/record";
import { gameToRecord, infoOf, readSgfText } from "@hinoki-go/rules/sgf";
import { html, raw } from "hono/html";
import type { RecordKind } from "../../api/embeds.js";
import type { StudyCopy } from "../../api/studies.js";
import { cardText } from "../../language/en/server.js";
import { textIn, type Language } from "../../language/languages.js";
import { missingCharacters, sizeOf } from "./png.js";

export const CARD = { width: 1200, height: 630 };
const BOARD = { width: 660, height: 566 };
const LONGEST_NAME = 24;

interface CardPlayer {
  name?: string;
  rank?: string;
}

export type CardSubject =
  | { kind: "game"; events: MatchEvent[]; players: Record<Color, CardPlayer> }
  | ({ kind: "study" } & StudyCopy)
  | { kind: "shipped-puzzle"; id: string }
  | { kind: RecordKind; sgf: string };

export interface CardRequest {
  subject: CardSubject;
  language: Language;
  /** What the link says of the place in the record. */
  place: Partial<Record<"move" | "node" | "figure" | "view", string>>;
}

interface CardContent {
  figure: Figure;
  players?: Record<Color, CardPlayer>;
  /** In a puzzle. */
  toPlay?: Color;
}

const openGame = (game: Game): Cursor => Cursor.open(gameToRecord(game));

/** The place that the link names, or else the end. */
function figureAt(root: Cursor, { move, node, figure, view }: CardRequest["place"]): Figure {
  const at = node ? root.to(Number(node)) : root.toMove(Number(move?.replace("last", "") || Infinity));
  const corners = view?.match(/\w+/g) ?? [];
  if (figure !== undefined) return figuresOf(at, figure, corners)[0];
  return positionFigure(node || move ? at : at.step(Infinity), corners);
}

/** Only the stones of the question: an author's marks and labels may point to the answer. */
function puzzleContent(root: Cursor): CardContent {
  const stonesAt = (at: Cursor): Figure["stones"] => positionFigure(at).stones;
  let at = root;
  for (let next; !stonesAt(at).length && (next = at.children[0]) && !next.move;) at = next;
  const { size, stones, view } = positionFigure(at);
  const points = stones.map(({ point }) => point);
  const bare = { notes: [], marks: [], lines: [], dimmed: [], territory: [] };
  return {
    figure: { ...bare, size, stones, view: view.length ? view : viewAround(points, size) },
    // Without PL, the first move may be the opponent's, as part of the question.
    toPlay: at.node.properties.PL && at.game.toPlay,
  };
}

async function contentOf({ subject, place }: CardRequest): Promise<CardContent> {
  if (subject.kind === "game")
    return { figure: figureAt(openGame(foldMatch(subject.events).game), place), players: subject.players };
  if (subject.kind === "shipped-puzzle") {
    const { game, view, marked, group = marked } = (await loadPuzzle(subject.id))!;
    const marks = group.map((point) => ({ point, type: "triangle" as const }));
    return { figure: { ...positionFigure(openGame(game)), view, marks }, toPlay: game.toPlay };
  }
  const root = Cursor.open(
    subject.kind === "study" ? unpackRecord(subject.record) : readSgfText(subject.sgf)[0],
  );
  if (subject.kind === "puzzle") return puzzleContent(root);
  // A study shows what its presenter shows, once they have left the start.
  const presented = subject.kind === "study" && !place.move && subject.focus.node;
  const shown = { ...place, node: place.node ?? (presented ? `${presented}` : undefined) };
  const { black, blackRank, white, whiteRank } = infoOf(root.node);
  const players = { black: { name: black, rank: blackRank }, white: { name: white, rank: whiteRank } };
  return { figure: figureAt(root, shown), players: black || white ? players : undefined };
}

/** A text that the font cannot write is left out. */
function writable(text = ""): string {
  const characters = [...text.replace(/[\p{C}]/gu, "").slice(0, 4 * LONGEST_NAME)];
  const shown =
    characters.length > LONGEST_NAME ? [...characters.slice(0, LONGEST_NAME - 1), "…"] : characters;
  return missingCharacters(shown.join("")).length ? "" : shown.join("");
}

/** @throws SgfError or FigureError for a record or a place that cannot be shown. */
export async function cardSvg(request: CardRequest): Promise<string> {
  const { figure, players, toPlay } = await contentOf(request);
  const text = await textIn(request.language, cardText);
  const board = figureSvg(figure, { caption: false, coordinates: false, plain: true });
  const size = sizeOf(board);
  const scale = Math.min(BOARD.width / size.width, BOARD.height / size.height, 2.4);
  const [width, height] = [size.width * scale, size.height * scale];
  const [left, top] = [(CARD.width - width) / 2, (CARD.height - height) / 2 - 3];

  // The stones beside the board are the figure's own: "tb" and "tw".
  const side = (x: number, color: Color, name: string, below = ""): unknown => {
    const ems = [...name].reduce((sum, letter) => sum + (/[MWmw@ЖШЩЮФМжшщюфм]/.test(letter) ? 0.9 : 0.56), 0);
    return html`<use href="#t${color[0]}" transform="translate(${x} 252) scale(2.6)" />
      <text x="${x}" y="366" font-size="${Math.min(42, (left - 30) / ems)}" font-weight="600">${name}</text>
      <text x="${x}" y="410" font-size="${Math.min(30, (left - 30) / (below.length * 0.6))}" fill="#685a48"
        >${below}</text
      >`;
  };
  const seats = { black: left / 2, white: CARD.width - left / 2 };
  const sides = (["black", "white"] as const).map(
    (color) =>
      players &&
      side(seats[color], color, writable(players[color].name) || text[color], writable(players[color].rank)),
  );
  // Only what shows beneath the board is drawn of its thickness and its shadow.
  const edge = (drop: number, fill: string): unknown =>
    html`<rect
      x="${left}"
      y="${top + height + drop - 40}"
      width="${width}"
      height="40"
      rx="${6 * scale}"
      fill="${fill}"
    />`;
  const card = await html`<svg
    xmlns="http://www.w3.org/2000/svg"
    viewBox="0 0 ${CARD.width} ${CARD.height}"
    font-family="'Source Sans 3'"
    text-anchor="middle"
  >
    <rect width="100%" height="100%" fill="#f6f0e4" />
    ${[edge(10, "#e9e1d2"), edge(7, "#d3c7b3"), edge(5, "#9e7640")]}
    <g transform="translate(${left} ${top}) scale(${scale})">${raw(board)}</g>
    <g fill="#2b2219">${sides}${toPlay && side(seats.black, toPlay, text[toPlay], text.toPlay)}</g>
    <text x="${seats.white}" y="590" font-size="28" font-weight="600" fill="#9a3b1e">Hinoki</text>
  </svg>`;
  return card.toString();
}
