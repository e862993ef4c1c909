import { css, html, nothing, svg, type SVGTemplateResult, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { EloPoint } from "../../api/players.js";
import { formatRank } from "../../api/rank.js";
import { eloChartText } from "../../language/en/standing.js";
import { translate } from "../language.js";
import { SiteElement } from "../site-element.js";
import { figure, shortDate } from "./figures.js";

const MAX_GAPS = 4;

/** Round figures that enclose all the values, lowest first. */
function gridLines(values: number[]): number[] {
  const [min, max] = [Math.min(...values), Math.max(...values)];
  const gapsFor = (step: number): number => Math.max(1, Math.ceil(max / step) - Math.floor(min / step));
  const step = [50, 100, 200, 500, 1000].find((candidate) => gapsFor(candidate) <= MAX_GAPS) ?? 2000;
  return Array.from({ length: gapsFor(step) + 1 }, (_, line) => (Math.floor(min / step) + line) * step);
}

/** The Elo history. It is laid out in percent, so that it fits any width while its text keeps its size. */
@customElement("elo-chart")
export class EloChart extends SiteElement {
  static override styles = css`
    elo-chart {
      display: block;
      color: var(--go-muted);
      font-size: 0.8rem;
      font-variant-numeric: tabular-nums;

      .plot {
        padding: 0.7rem 2.4rem 0.7rem 2.9rem;
        border-radius: 4px;
        touch-action: pan-y;
      }
      svg {
        display: block;
        overflow: visible;
      }
      .plot > svg {
        width: 100%;
        height: clamp(8rem, 22vw, 10.5rem);
      }
      line {
        stroke: var(--go-border);
      }
      text {
        fill: currentColor;
        dominant-baseline: central;
      }
      polygon {
        fill: var(--go-accent);
        opacity: 0.1;
      }
      polyline {
        fill: none;
        stroke: var(--go-accent);
        stroke-linejoin: round;
        stroke-width: 2;
        vector-effect: non-scaling-stroke;
      }
      circle {
        fill: var(--go-accent);
        stroke: var(--go-surface);
        stroke-width: 2;
      }
      .row {
        justify-content: space-between;
        gap: 0 1em;
        font-size: 0.875rem;
      }
      b {
        color: var(--go-text);
      }
    }
  `;

  @property({ attribute: false }) history: EloPoint[] = [];
  /** For another rating than Elo, which has no ranks beside it. */
  @property({ attribute: false }) text: typeof eloChartText.english | undefined;
  /** The index that the pointer or the keys have picked. Otherwise the last is read out. */
  @state() private picked: number | undefined;

  private pick(index: number): void {
    this.picked = Math.max(0, Math.min(this.history.length - 1, Math.round(index)));
  }

  private onPointer({ clientX }: PointerEvent): void {
    const { left, width } = this.querySelector("line")!.getBoundingClientRect();
    this.pick(((clientX - left) / width) * (this.history.length - 1));
  }

  private onKey(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, Home: -Infinity, End: Infinity }[
      event.key
    ];
    if (!step) return;
    event.preventDefault();
    this.pick((this.picked ?? this.history.length - 1) + step);
  }

  protected override render(): TemplateResult | typeof nothing {
    const { history } = this;
    if (history.length < 2) return nothing;
    const text = this.text ?? translate(eloChartText);
    const elos = history.map(({ elo }) => elo);
    const lines = gridLines(elos);
    const x = (index: number): number => (100 * index) / (history.length - 1);
    const y = (elo: number): number => 100 - (100 * (elo - lines[0])) / (lines.at(-1)! - lines[0]);
    const curve = elos.map((elo, index) => `${x(index)},${y(elo)}`).join(" ");
    const gridLine = (elo: number): SVGTemplateResult => svg`
      <line x1="0" x2="100%" y1="${y(elo)}%" y2="${y(elo)}%" />
      <text dx="-10" y="${y(elo)}%" text-anchor="end">${figure(elo)}</text>
      <text x="100%" dx="10" y="${y(elo)}%">${elo % 100 === 0 && !this.text ? formatRank({ elo }) : ""}</text>`;

    const index = Math.min(this.picked ?? Infinity, history.length - 1);
    const { games, at, elo } = history[index];
    const when = `${games === 0 ? text.start : text.game(games)}, ${shortDate(at)}`;
    return html`<div class="row" aria-hidden="true">
        <span>${text.name}</span>
        <span>${when}: <b>${figure(elo)}</b></span>
      </div>
      <div
        class="plot"
        role="slider"
        tabindex="0"
        aria-label=${text.name}
        aria-valuemin="0"
        aria-valuemax=${history.length - 1}
        aria-valuenow=${index}
        aria-valuetext="${when}: ${elo}"
        @pointermove=${this.onPointer}
        @pointerdown=${this.onPointer}
        @mouseleave=${() => (this.picked = undefined)}
        @keydown=${this.onKey}
      >
        <svg aria-hidden="true">
          ${lines.map(gridLine)}
          <svg viewBox="0 0 100 100" preserveAspectRatio="none">
            <polygon points="0,100 ${curve} 100,100" />
            <polyline points=${curve} />
          </svg>
          <circle cx="${x(index)}%" cy="${y(elo)}%" r="5.5" />
        </svg>
      </div>`;
  }
}
