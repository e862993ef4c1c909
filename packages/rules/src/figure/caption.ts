import { sortPoints } from "../point.js";
import { boundsOf, pointsIn, type Figure } from "./figure.js";

/** All that a figure says in words, in English. */
export const FIGURE_WORDS = {
  figure: (ordinal: number) => `Figure ${ordinal}`,
  moves: (range: string) => `Moves ${range}`,
  move: (number: number) => `Move ${number}`,
  at: (number: number, place: string) => `${number} at ${place}`,
  pass: (number: number) => `${number} passes`,
  elsewhere: (number: number) => `${number} elsewhere`,
  position: "Go position",
  black: "Black",
  white: "White",
  marks: {
    circle: "circle",
    square: "square",
    triangle: "triangle",
    cross: "cross",
    selected: "selected",
  },
};

export type FigureWords = typeof FIGURE_WORDS;

const LONGEST_NAME = 200;

export function shorten(text: string, most: number): string {
  const characters = [...text.slice(0, 2 * most + 1)];
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : text;
}

/** What stands beneath a figure: "Figure 2 (51–100)", and notes such as "62 at 56". A bare position has no title. */
export function captionOf(figure: Figure, words = FIGURE_WORDS): { title: string; notes: string[] } {
  const { name, ordinal, moves } = figure;
  const heading = name ? shorten(name, LONGEST_NAME) : ordinal ? words.figure(ordinal) : "";
  const notes = figure.notes.map(({ number, kind, place = "" }) => words[kind](number, place));
  if (!moves) return { title: heading, notes };
  const range = [...new Set(moves)].join("–");
  const alone = moves[0] === moves[1] ? words.move(moves[0]) : words.moves(range);
  return { title: heading ? `${heading} (${range})` : alone, notes };
}

/** The board for those who cannot see it: the stones that stand there, the moves in their order, and the marks. */
export function describeBoard(figure: Figure, words: FigureWords): string {
  const inView = new Set(pointsIn(boundsOf(figure), figure.size));
  const stones = figure.stones.filter(({ point }) => inView.has(point));
  const standing = (["black", "white"] as const).map((side) => {
    const own = stones.filter(({ color, number }) => color === side && number === undefined);
    return own.length ? `${words[side]}: ${sortPoints(own.map(({ point }) => point)).join(" ")}` : "";
  });
  const numbered = stones.filter(({ number }) => number !== undefined).sort((a, b) => a.number! - b.number!);
  // Only a move out of turn needs its color.
  const moves = numbered.map(({ color, number, point }, index) => {
    const before = numbered[index - 1];
    const isInTurn = before && before.color !== color && before.number === number! - 1;
    return `${isInTurn ? "" : `${words[color]} `}${number} ${point}`;
  });
  const marks = figure.marks
    .filter(({ point }) => inView.has(point))
    .map(({ point, type, text }) => `${point}: ${type === "label" ? shorten(text!, 40) : words.marks[type]}`);
  return [...standing, moves.join(", "), marks.join(", ")].filter(Boolean).join(". ");
}
