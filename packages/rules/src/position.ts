import { COLORS, type Color } from "./color.js";
import { hashGrid, placeStone, setSide, sideAt, type Grid } from "./grid.js";
import { IllegalMoveError, type Refusal } from "./move.js";
import { allPoints, formatPoint, parsePoint, sortPoints, toSize, type Point, type Size } from "./point.js";
import { regionAt } from "./region.js";

export interface Chain {
  readonly color: Color;
  readonly stones: Point[];
  readonly liberties: Point[];
}

/** Stones to put down and points to clear. */
export interface Edit {
  readonly black?: Iterable<Point>;
  readonly white?: Iterable<Point>;
  readonly empty?: Iterable<Point>;
}

/** What putting a stone down does, whether or not that is allowed. */
export interface Placement {
  readonly point: Point;
  readonly position: Position;
  readonly removed: readonly Point[];
  readonly fault: Exclude<Refusal, "ko"> | undefined;
}

export const NO_POINTS: readonly Point[] = /* @__PURE__ */ Object.freeze([]);

function sideOf(color: Color): number {
  if (color === "black") return 0;
  if (color === "white") return 1;
  throw new TypeError(`A color is "black" or "white", not "${String(color)}".`);
}

/** The board at one moment. It never changes: `play` and `edit` return a new position. */
export class Position implements Size {
  /** @internal */
  readonly hash: number;

  private constructor(
    readonly width: number,
    readonly height: number,
    private readonly grid: Readonly<Grid>,
  ) {
    this.hash = hashGrid(grid);
  }

  static empty(size: number | Size): Position {
    const { width, height } = toSize(size);
    return new Position(
      width,
      height,
      Array.from({ length: 2 * height }, () => 0),
    );
  }

  /** Reads what `toString` writes: a line for each row, `X` for Black, `O` for White, `.` or `+` for empty. */
  static fromDiagram(diagram: string): Position {
    const rows = diagram
      .trim()
      .split(/\s*\n\s*/)
      .map((row) => row.replace(/\s/g, ""));
    const { width, height, grid } = Position.empty({ width: rows[0]!.length, height: rows.length });
    const drawn = grid.slice();
    rows.forEach((row, y) => {
      if (row.length !== width || /[^XO.+]/.test(row)) {
        throw new SyntaxError(`Row ${y + 1} of the diagram must have ${width} points, each X, O or a dot.`);
      }
      [...row].forEach((sign, x) => setSide(drawn, y * 32 + x, { X: 0, O: 1 }[sign]));
    });
    return new Position(width, height, drawn);
  }

  at(point: Point): Color | undefined {
    const side = sideAt(this.grid, this.cell(point));
    return side === undefined ? undefined : COLORS[side];
  }

  stones(color: Color): Point[] {
    return allPoints(this).filter((point) => this.at(point) === color);
  }

  chain(point: Point): Chain | undefined {
    const color = this.at(point);
    if (!color) return undefined;
    const { points, border } = regionAt(point.toUpperCase(), this, (next) => this.at(next) === color);
    return {
      color,
      stones: sortPoints(points),
      liberties: sortPoints(border).filter((next) => !this.at(next)),
    };
  }

  /**
   * Plays a stone and removes what it captures. Ko needs a history, so only a `Game` checks it.
   * @throws IllegalMoveError on an occupied point or a suicide.
   */
  play(color: Color, point: Point): Position {
    const { position, fault } = this.place(color, point);
    if (fault) throw new IllegalMoveError({ color, point }, fault);
    return position;
  }

  /** @internal */
  place(color: Color, point: Point): Placement {
    const cell = this.cell(point);
    const grid = this.grid.slice();
    const removed = placeStone(grid, this.width, cell, sideOf(color));
    const suicide = sideAt(grid, cell) === undefined;
    return {
      point: this.point(cell),
      position: new Position(this.width, this.height, grid),
      removed: removed.length ? sortPoints(removed.map((each) => this.point(each))) : NO_POINTS,
      fault: sideAt(this.grid, cell) !== undefined ? "occupied" : suicide ? "suicide" : undefined,
    };
  }

  /** Sets stones up without capturing anything. Points are cleared first. */
  edit({ black = [], white = [], empty = [] }: Edit): Position {
    const grid = this.grid.slice();
    for (const point of empty) setSide(grid, this.cell(point), undefined);
    for (const point of black) setSide(grid, this.cell(point), 0);
    for (const point of white) setSide(grid, this.cell(point), 1);
    return new Position(this.width, this.height, grid);
  }

  equals(other: Position): boolean {
    return (
      this.hash === other.hash &&
      this.width === other.width &&
      this.height === other.height &&
      this.grid.every((row, index) => row === other.grid[index])
    );
  }

  toString(): string {
    const sign = (x: number, y: number): string => "XO."[sideAt(this.grid, y * 32 + x) ?? 2]!;
    const row = (y: number): string => Array.from({ length: this.width }, (_, x) => sign(x, y)).join(" ");
    return Array.from({ length: this.height }, (_, y) => row(y)).join("\n");
  }

  private cell(point: Point): number {
    const { x, y } = parsePoint(point, this);
    return y * 32 + x;
  }

  private point(cell: number): Point {
    return formatPoint(cell & 31, cell >> 5, this);
  }
}
