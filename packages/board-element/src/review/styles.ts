import { css } from "lit";

/** The curve and the moves stand beside the board. */
const beside = css`
  .review {
    grid-template-columns: minmax(0, var(--height)) clamp(16em, 40%, 23em);
    justify-content: center;
    align-items: start;
    grid-template-rows: auto 1fr;
    gap: 0.6em clamp(1em, 2.4cqw, 2em);
  }
  go-board {
    position: sticky;
    grid-row: span 2;
    top: 0.25em;
    width: 100%;
  }
  .players {
    order: 0;
    font-size: 1.15em;
  }
  .curve {
    height: 7em;
  }
`;

export const reviewStyles = css`
  .frame {
    container-type: inline-size;
    outline: none;
    grid-template-columns: minmax(0, 1fr);
  }
  .frame > select {
    justify-self: center;
    max-width: 100%;
  }
  .review {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
    --height: var(--go-review-height, 94svh);
  }
  go-board {
    width: min(100%, max(23em, var(--height) - 22em));
    margin-inline: auto;
  }
  .side,
  .record {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
  }
  .players {
    order: 1;
    text-align: left;
  }
  .actions button {
    flex: auto;
  }
  .steps {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }
  .standing {
    display: grid;
    flex: 1 7em;
    font-variant-numeric: tabular-nums;
    line-height: 1.25;

    span {
      font-size: 0.875em;
    }
  }

  .curve {
    position: relative;
    height: 6em;
    border-radius: 6px;
    forced-color-adjust: none;

    &:has(:focus-visible) {
      outline: 3px solid var(--go-focus);
      outline-offset: 2px;
    }
    > svg,
    input {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
      margin: 0;
    }
    input {
      opacity: 0;
      appearance: none;
      cursor: pointer;
      touch-action: pan-y;
    }
    /* With a thumb of no width, a click lands on the move under the pointer. */
    input::-webkit-slider-thumb {
      width: 1px;
      appearance: none;
    }
    input::-moz-range-thumb {
      width: 1px;
      border: 0;
    }
  }
  svg.field {
    border-radius: inherit;
    outline: 1px solid var(--go-border-strong);
    background: var(--go-sunken);

    * {
      vector-effect: non-scaling-stroke;
    }
    .white {
      fill: var(--go-white-stone);
      opacity: 0.88;
    }
    .black {
      fill: color-mix(in srgb, var(--go-black-stone) 88%, white);
    }
    .even {
      stroke: #8a8a8a;
      stroke-dasharray: 3 3;
    }
    .cursor {
      stroke: #d08a1f;
      stroke-width: 2;
    }
  }
  .markers {
    overflow: visible;
    font-size: 12px;
    font-weight: 700;

    circle {
      fill: var(--stone);
      stroke: #e8720c;
      stroke-width: 2.5;
    }
    text {
      fill: var(--number);
      text-anchor: middle;
      dominant-baseline: central;
    }
  }
  /* A mistake is marked with a stone of the side that made it. */
  :is(.markers g, .rank).black {
    --stone: var(--go-black-stone);
    --number: var(--go-white-stone);
  }
  :is(.markers g, .rank).white {
    --stone: var(--go-white-stone);
    --number: var(--go-black-stone);
  }
  .reach {
    position: absolute;
    top: 3px;
    left: 3px;
    padding: 0 0.3em;
    border-radius: 4px;
    background: var(--go-surface);
    font-size: 0.75em;
  }

  .findings {
    gap: 0.4em;
  }
  .thinking {
    display: grid;
    gap: 0.4em;
    padding-block: 0.75em;
  }
  .mistakes {
    display: grid;
    gap: 0.35em;

    button {
      display: grid;
      grid-template: "rank played loss" "rank better loss" / auto 1fr auto;
      gap: 0 0.7em;
      padding: 0.3em 0.7em;
      font-weight: 400;
      line-height: 1.3;
      text-align: left;
    }
  }
  .rank {
    display: grid;
    grid-area: rank;
    place-content: center;
    width: 22px;
    height: 22px;
    border: 2px solid #e8720c;
    border-radius: 50%;
    background: var(--stone);
    color: var(--number);
    forced-color-adjust: none;
    font-size: 12px;
    font-weight: 700;
  }
  .better {
    grid-area: better;
    font-size: 0.875em;
  }
  .loss {
    grid-area: loss;
    color: var(--go-danger);
    font-weight: 600;
  }
  .note {
    min-height: 44px;
    font-size: 0.9375em;
  }
  .tree {
    min-height: 96px;
  }
  .no-komi {
    font-size: 0.875em;
  }
  .comment {
    max-height: 14em;
    overflow: auto;
    font-size: 0.9375em;
    white-space: pre-wrap;
  }
  .views {
    display: flex;
    margin-top: -0.4em;

    button {
      flex: 1;
      padding: 0 0.3em;
      border: 0;
      border-bottom: 2px solid var(--go-border);
      border-radius: 0;
      background: none;
      color: var(--go-muted);
      box-shadow: none;
    }
    [aria-pressed="true"] {
      border-color: var(--go-accent);
      color: var(--go-text);
      font-weight: 600;
    }
  }

  /* In a frame or a blog's column, the three moves stand side by side. */
  @media (orientation: portrait), (height >= 520px) {
    @container (30em <= width < 38em) {
      .mistakes {
        grid-template-columns: repeat(3, 1fr);

        button {
          grid-template: "rank played" "rank better" "rank loss" / auto 1fr;
          gap: 0 0.4em;
          font-size: 0.9em;
        }
      }
    }
  }
  @container (min-width: 38em) {
    ${beside}
  }
  /* A wide page gives the record a column of its own. */
  @container (min-width: 74em) {
    .review {
      grid-template-columns: minmax(0, var(--height)) 20em 18em;
      column-gap: 1.5em;
    }
    .tree {
      min-height: 200px;
    }
  }
  @media (orientation: landscape) and (height < 520px) {
    @container (min-width: 30em) {
      ${beside}
      .curve {
        height: 5em;
      }
    }
  }

  slot:not([name]),
  .intake,
  .frame > .message {
    justify-self: center;
    width: min(100%, 46em);
  }
  slot:not([name]) {
    display: block;
  }
  .intake {
    justify-items: center;
    padding: clamp(1.5em, 6cqw, 3.5em) 1em;
    border: 2px dashed var(--go-border-strong);
    border-radius: calc(var(--go-radius) * 1.4);
    text-align: center;

    > svg.icon {
      width: 2.5em;
      height: 2.5em;
      color: var(--go-accent);
      stroke-width: 1.5;
    }
    .heading {
      font-size: 1.35em;
    }
    label:has(:focus-visible) {
      outline: 3px solid var(--go-focus);
      outline-offset: 2px;
    }
    textarea {
      width: min(100%, 30em);
      margin-top: 1em;
      padding: 0.6em 0.8em;
      border: 1px solid var(--go-border-strong);
      border-radius: var(--go-radius);
      background: var(--go-surface);
      color: inherit;
      font: inherit;
      resize: vertical;
    }
    ::placeholder {
      color: var(--go-muted);
    }
  }
`;
