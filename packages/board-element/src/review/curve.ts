import type { Mistake } from "@hinoki-go/engine";
import { html, nothing, svg, type TemplateResult } from "lit";
import type { ReviewText } from "../language/en/review.js";

export type CurveView = "winRate" | "score";

export interface CurveState {
  view: CurveView;
  /** As far as they are known. */
  values: readonly number[];
  moves: number;
  cursor: number;
  /** What the cursor's position is, in words. */
  spoken: string;
  mistakes: readonly Mistake[];
}

/** In hundredths of the field. */
type MarkerPlace = Record<"x" | "y", number>;

/** About the room that one takes. */
const MARKER: MarkerPlace = { x: 5, y: 24 };

/** The score's axis reaches a round number, so that it does not twitch while the curve sharpens. */
function reachOf(scores: readonly number[]): number {
  return 10 * Math.max(1, Math.ceil(Math.max(0, ...scores.map(Math.abs)) / 10));
}

/** Each stays in the field, and goes up or down to the nearest place where it covers no earlier one. */
function keptApart(markers: MarkerPlace[]): MarkerPlace[] {
  const placed: MarkerPlace[] = [];
  const margin = MARKER.y / 2;
  for (const { x, y } of markers) {
    const wanted = Math.min(100 - margin, Math.max(margin, y));
    const near = placed.filter((other) => Math.abs(other.x - x) < MARKER.x);
    const [free = wanted] = [wanted, ...near.flatMap((other) => [other.y - MARKER.y, other.y + MARKER.y])]
      .filter(
        (y) => y >= margin && y <= 100 - margin && near.every((other) => Math.abs(other.y - y) > margin),
      )
      .sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted));
    placed.push({ x, y: free });
  }
  return placed;
}

/**
 * The game as the border between Black's part of a field, below, and White's. A slider lies over it unseen,
 * which brings clicking, dragging, the keys and the role with it.
 */
export function renderCurve(
  state: CurveState,
  text: ReviewText,
  goTo: (move: number) => void,
): TemplateResult {
  const { view, moves, values, cursor, spoken, mistakes } = state;
  const reach = view === "score" ? reachOf(values) : 0;
  const x = (move: number): number => (100 * move) / moves;
  const y = (value: number): number => 50 - 47 * (view === "score" ? value / reach : 2 * value - 1);
  const border = values.map((value, move) => `${x(move).toFixed(2)},${y(value).toFixed(1)}`).join(" ");
  const area = (edge: number): string => `0,${edge} ${border} ${x(Math.max(0, values.length - 1))},${edge}`;
  const places = keptApart(mistakes.map(({ move }) => ({ x: x(move - 1), y: y(values[move - 1]) })));
  const marker = ({ color }: Mistake, index: number): unknown => {
    const at = { x: `${places[index].x}%`, y: `${places[index].y}%` };
    return svg`<g class=${color}><circle cx=${at.x} cy=${at.y} r="9"/><text x=${at.x} y=${at.y}>${index + 1}</text></g>`;
  };
  return html`<div class="curve" part="curve">
    <svg class="field" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <polygon class="white" points=${area(0)} />
      <polygon class="black" points=${area(100)} />
      <path class="even" d="M0 50H100" />
      <path class="cursor" d="M${x(cursor)} 0V100" />
    </svg>
    <svg class="markers" aria-hidden="true">${mistakes.map(marker)}</svg>
    ${reach ? html`<span class="reach" aria-hidden="true">±${reach}</span>` : nothing}
    <input
      type="range"
      aria-label=${text.curve}
      aria-valuetext=${spoken}
      max=${moves}
      .value=${`${cursor}`}
      @input=${(event: Event) => goTo((event.target as HTMLInputElement).valueAsNumber)}
    />
  </div>`;
}
