import type { Mark } from "@hinoki-go/board-element";
import { Game, Position, type Color, type Point } from "@hinoki-go/rules";
import type { Language } from "../language.js";

/** A text in each language. `*term*` is set in bold, and `[label](/path)` is a link. */
export type Words = Record<Language, string>;

export interface Figure {
  game: Game;
  caption: Words;
  marks?: Mark[];
  /** Given for a position that is being counted: its territory is shown too. */
  dead?: Point[];
  coordinates?: boolean;
}

export type Block =
  Words | { figures: Figure[] } | { list: Words[] } | { terms: [term: Words | string, meaning: Words][] };

export interface Chapter {
  /** The fragment of the chapter's address. Other pages link to it. */
  id: string;
  title: Words;
  blocks: Block[];
}

export function drawn(diagram: string, toPlay: Color = "black"): Game {
  return Game.start({ setup: Position.fromDiagram(diagram), toPlay });
}

export function marked(type: Mark["type"], points: string): Mark[] {
  return points.split(" ").map((point) => ({ point, type }));
}
