import type { Mark } from "@hinoki-go/board-element";
import { Game, Position, type Point } from "@hinoki-go/rules";

export interface Figure {
  game: Game;
  marks?: Mark[];
  /** Given for a position that is being counted: its territory is shown too. */
  dead?: Point[];
  coordinates?: boolean;
}

const drawn = (diagram: string): Game =>
  Game.start({ setup: Position.fromDiagram(diagram), toPlay: "black" });

const marked = (type: Mark["type"], points: string): Mark[] =>
  points.split(" ").map((point) => ({ point, type }));

const atari = drawn(`
  . . . . .
  . X X . .
  X O O X .
  . X . . .
  . . . . .`);

const corners = drawn(`
  . O X . .
  O O X . .
  X X . . .
  . . . O O
  . . . O .`);

const koShape = drawn(`
  . . . . .
  . X O . .
  X O . O .
  . X O . .
  . . . . .`);

const finished = drawn(`
  . . . . X O .
  O X . . X O .
  . X . X X O .
  . X . X O O .
  . . . X O . .
  . . X X O . .
  . . . X O . .`);

/** The help page's diagrams. Each language places them in its chapters, with a caption. */
export const FIGURES = {
  coordinates: { game: Game.start({ size: 9 }).play("C3").play("G6"), coordinates: true },
  liberties: {
    game: drawn(`
      . . . . .
      . . . . .
      . X X . .
      . . . . .
      . . . . .`),
    marks: marked("circle", "A3 B4 C4 D3 C2 B2"),
  },
  atari: { game: atari, marks: marked("circle", "C2") },
  captured: { game: atari.play("C2") },
  suicide: { game: corners, marks: [...marked("circle", "A5"), ...marked("cross", "E1")] },
  capturingSuicide: { game: corners.play("A5") },
  ko: { game: koShape, marks: marked("circle", "C3") },
  koBarred: { game: koShape.play("C3") },
  twoEyes: {
    game: drawn(`
      . . . . . .
      . . . . . .
      . . . . . .
      X X X X X .
      O O O O X .
      . O . O X .`),
    marks: marked("circle", "A1 C1"),
  },
  falseEye: {
    game: drawn(`
      . . . . . .
      . . . . . .
      . . . . . .
      X X X X . .
      O O O X X .
      . O . O X .`),
    marks: [...marked("circle", "A1"), ...marked("cross", "C1")],
  },
  seki: {
    game: drawn(`
      . . X O . .
      . . X O . .
      . . X O . .
      X X X O O O
      O O O X X X
      . O . X . X`),
    marks: marked("cross", "C1"),
  },
  bothPassed: { game: finished },
  counted: { game: finished, dead: ["A6"] },
  handicapOf2: { game: Game.start({ size: 9, handicap: 2 }) },
  handicapOf5: { game: Game.start({ size: 13, handicap: 5 }) },
  handicapOf9: { game: Game.start({ size: 19, handicap: 9 }) },
} satisfies Record<string, Figure>;
