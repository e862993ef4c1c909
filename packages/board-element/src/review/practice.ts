import type { Color, Game, Point } from "@hinoki-go/rules";
import type { Cursor } from "@hinoki-go/rules/record";
import type { Diagram } from "../paint/scene.js";

/** Something that the visitor does on the review's board without the engine's help. */
export interface Practice {
  /** The visitor's. */
  readonly color: Color;
  readonly game: Game;
  readonly overlay: Partial<Diagram>;
  readonly takesMoves: boolean;
  choose(point: Point | "pass"): void;
  /** Whether it goes on when the record's cursor comes here. */
  follows(to: Cursor): boolean;
  stop(): void;
}
