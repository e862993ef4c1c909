import { css } from "lit";

const sideBySide = css`
  .puzzle {
    grid-template:
      "board header" auto
      "board words" auto
      "board controls" auto
      "board aside" 1fr / minmax(0, min(58%, 640px)) minmax(0, 1fr);
    gap: 1em clamp(1em, 4cqw, 2.5em);
  }
  go-board,
  .waiting {
    align-self: start;
    width: min(100%, max(240px, (var(--go-puzzle-height, 100svh) - 80px) * var(--shape, 1)));
    margin: 0;
  }
  h2 {
    font-size: clamp(1.5em, 3.4cqw, 2.125em);
  }
  [name="aside"]::slotted(*) {
    grid-area: aside;
    align-self: start;
  }
  .words {
    min-height: 6.25em;
    font-size: clamp(1em, 1.8cqw, 1.125em);
  }
  .remark strong {
    display: block;
  }
`;

export const puzzleStyles = css`
  .frame {
    container-type: inline-size;
  }
  .puzzle {
    display: grid;
    grid-template: "header" "board" "words" "controls" / minmax(0, 1fr);
    gap: 0.75em;
  }
  .puzzle.broken {
    display: block;
  }
  header {
    grid-area: header;
    min-height: 3.25em;
  }
  .broken header {
    min-height: 0;
  }
  .caption {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5em;
    margin-bottom: 0.2em;
    font-size: 0.875em;
  }
  .level {
    display: flex;
    gap: 3px;
    forced-color-adjust: none;
  }
  .level i {
    width: 9px;
    height: 9px;
    border: 1px solid var(--go-muted);
    border-radius: 50%;
  }
  .level .on {
    border-color: var(--go-accent);
    background: var(--go-accent);
  }
  h2 {
    display: flex;
    align-items: center;
    gap: 0.4em;
    font-size: clamp(1.125em, 6.5cqw, 1.5em);
  }
  go-stone {
    flex: none;
  }
  go-board,
  .waiting {
    grid-area: board;
    justify-self: center;
    width: min(100%, 560px, max(280px, (var(--go-puzzle-height, 100svh) - 200px) * var(--shape, 1)));
  }
  .waiting {
    display: grid;
    place-items: center;
    aspect-ratio: 4/3;
    margin-bottom: 7.5em;
    border-radius: var(--go-radius);
    background: var(--go-sunken);
  }
  .words {
    grid-area: words;
    min-height: 4.5em;
  }
  .remark {
    padding-inline-start: 0.75em;
    border-inline-start: 3px solid var(--tone, var(--go-border));
  }
  .remark strong {
    color: var(--tone, inherit);
  }
  .good {
    --tone: var(--go-good);
  }
  .remark.error {
    --tone: var(--go-danger);
  }
  .comment {
    max-height: 14em;
    overflow: auto;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  .controls {
    grid-area: controls;
    align-self: start;
  }
  @container (width < 400px) {
    .controls > button,
    .controls ::slotted(*) {
      flex: auto;
    }
  }
  @container (width >= 640px) {
    ${sideBySide}
  }
  @media (orientation: landscape) and (height < 520px) {
    @container (width >= 460px) {
      ${sideBySide}
      /* The column beside the board is too narrow for what a page puts aside. */
      .puzzle {
        grid-template-areas: "board header" "board words" "board controls" "aside aside";
        grid-template-rows: auto auto 1fr auto;
      }
      h2 {
        font-size: 1.125em;
      }
    }
  }
`;
