import type { Move } from "@hinoki-go/rules";
import {
  firstStep,
  infoOf,
  nextStep,
  toSgfPoint,
  type GameInfo,
  type SgfNode,
  type Step,
} from "@hinoki-go/rules/sgf";

/** A place in a record. It remembers the variation last taken at each fork, and follows it again. */
export class Walk {
  /** The whole line that is being followed, from the root to its end. */
  line: Step[];
  depth = 0;
  readonly info: GameInfo;
  private readonly taken = new WeakMap<SgfNode, number>();

  constructor(readonly root: SgfNode) {
    this.line = [firstStep(root)];
    this.info = infoOf(root);
    this.extend();
  }

  get step(): Step {
    return this.line[this.depth]!;
  }

  goTo(depth: number): void {
    this.depth = Math.max(0, Math.min(depth, this.line.length - 1));
  }

  /** Goes to a move by its number, or to the end if the line is shorter. */
  goToMove(number: number): void {
    const depth = this.line.findIndex(({ game }) => game.moveNumber >= number);
    this.goTo(depth < 0 ? Infinity : depth);
  }

  /** Goes forward into one of the variations that start here. */
  take(child: number): void {
    this.taken.set(this.step.node, child);
    this.line.length = this.depth + 1;
    this.extend();
    this.goTo(this.depth + 1);
  }

  /** Changes to the next (1) or the previous (-1) variation of the nearest fork behind. */
  switchVariation(direction: number): void {
    const fork = this.line.slice(0, this.depth).findLast(({ node }) => node.children.length > 1);
    if (!fork) return;
    const { length } = fork.node.children;
    this.depth = fork.depth;
    this.take(((this.taken.get(fork.node) ?? 0) + direction + length) % length);
  }

  /** Follows the record if it has this move, and otherwise adds the move as a variation. */
  play({ color, point }: Move): void {
    const { node, game } = this.step;
    const [name, value] = [color === "black" ? "B" : "W", toSgfPoint(point, game.position)];
    const known = node.children.findIndex(({ properties }) => properties[name]?.[0] === value);
    this.take(known < 0 ? node.children.push({ properties: { [name]: [value] }, children: [] }) - 1 : known);
  }

  private extend(): void {
    for (;;) {
      const last = this.line.at(-1)!;
      const step = nextStep(last, this.taken.get(last.node));
      if (!step) return;
      this.line.push(step);
    }
  }
}
