import { css, html, type TemplateResult } from "lit";

/** Three paths draw a whole board, so that a long list stays light. A round dot of no length is a stone. */
export function thumbnail(picture: string, width = Math.sqrt(picture.length)): TemplateResult {
  const height = picture.length / width;
  const stones = (letter: string): string =>
    [...picture]
      .map((at, index) => (at === letter ? `M${index % width} ${Math.floor(index / width)}h0` : ""))
      .join("");
  const rows = Array.from({ length: height }, (_, line) => `M0 ${line}H${width - 1}`);
  const columns = Array.from({ length: width }, (_, line) => `M${line} 0V${height - 1}`);
  const grid = [...rows, ...columns].join("");
  return html`<svg class="thumbnail" viewBox="-0.8 -0.8 ${width + 0.6} ${height + 0.6}" aria-hidden="true">
    <path class="grid" d=${grid} />
    <path class="black" d=${stones("X")} />
    <path class="white" d=${stones("O")} />
  </svg>`;
}

export const thumbnailStyles = css`
  .thumbnail {
    width: 3.75rem;
    max-height: 3.75rem;
    border-radius: 4px;
    background: var(--go-wood);
    box-shadow: 0 1px 3px #0004;
    forced-color-adjust: none;
    stroke-linecap: round;
    stroke-width: 0.94;

    .grid {
      stroke: var(--go-line);
      stroke-width: 0.06;
      opacity: 0.55;
    }
    .black {
      stroke: var(--go-black-stone);
    }
    .white {
      stroke: var(--go-white-stone);
    }
  }
`;
