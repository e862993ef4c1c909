import type { Color, Game, Move, Point, Position } from "@hinoki-go/rules";
import { property } from "lit/decorators.js";
import { GoElement } from "../element/go-element.js";
import type { Diagram, Mark } from "../paint/scene.js";

/** All that can be set on a `<go-board>`. */
export class BoardProperties extends GoElement {
  /** The lines of an empty board: `9`, or columns and rows as in `9x13`. Up to 25; 19 by default. */
  @property() size: number | string | undefined;

  /** The URL of an SGF file to show. */
  @property() src: string | undefined;

  /** SGF text to show. It wins over `src`. */
  @property() sgf: string | undefined;

  /** The address of a study. The board follows its presenter, and the visitor can look around. It wins over `sgf`. */
  @property() live: string | undefined;

  /** The record's move to show: a number, or `last`. It follows as the visitor steps through the record. */
  @property() move: number | string | undefined;

  /** The record's node to show, which may be in a variation: its place in the file, from 0. It wins over `move`. */
  @property() node: number | string | undefined;

  /** Lets the visitor edit the record, or write one on an empty board. */
  @property({ type: Boolean, reflect: true }) editable = false;

  /** Lets the visitor place stones. */
  @property({ type: Boolean }) interactive = false;

  /** Shows the record as numbered figures: `1-50`, `7` for the position after that move, or `all`. */
  @property() figure: string | undefined;

  /** `print` draws figures in black and white. */
  @property({ attribute: "figure-style" }) figureStyle: string | undefined;

  /** With `interactive`: the visitor picks stones, so one tap is enough and no stone is previewed. */
  @property({ type: Boolean }) marking = false;

  /** Stops the board from announcing and sounding moves. */
  @property({ type: Boolean }) quiet = false;

  /** @internal For an owner that steps through a game: after a click, the board leaves it the arrow keys. */
  @property({ type: Boolean }) stepping = false;

  /** @internal What an owner with a record of its own draws over the game. */
  @property({ attribute: false }) markup: Partial<Diagram> | undefined;

  /** A game to show, with its last move and ko points. The board then only reports moves, and plays none. */
  @property({ attribute: false }) game: Game | undefined;

  /** A position to show, in place of the game's. The board then only reports moves, and plays none. */
  @property({ attribute: false }) position: Position | undefined;

  /** Whose stone is previewed and reported. */
  @property({ attribute: false }) toPlay: Color | undefined;

  /** Shapes and labels. */
  @property({ attribute: false }) marks: readonly Mark[] | undefined;

  /** Stones to show as dead. */
  @property({ attribute: false }) dead: readonly Point[] | undefined;

  /** Each point's likely owner, from 1 for Black to -1 for White. The surer, the larger its square. */
  @property({ attribute: false }) ownership: Readonly<Record<Point, number>> | undefined;

  /** Points to highlight. */
  @property({ attribute: false }) region: readonly Point[] | undefined;

  /** Crops the board to the rectangle around these points. As an attribute: `view="A1 H6"`. */
  @property({ converter: (value) => value?.match(/\w+/g) ?? undefined }) view: readonly Point[] | undefined;

  /** Moves to show as numbered, see-through stones. */
  @property({ attribute: false }) variation: readonly Move[] | undefined;

  /** A move that waits for confirmation. */
  @property({ attribute: false }) pending: Move | undefined;
}
