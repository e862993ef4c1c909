import { css } from "lit";

/** The controls stand beside the board. */
const beside = css`
  .table {
    --side: clamp(232px, 31cqw, 340px);
    --gap: clamp(10px, 2.4cqw, 32px);
    --board: min(100cqw - var(--side) - var(--gap), var(--height));
    grid-template-columns: var(--board) minmax(var(--side), min(var(--side) + 60px, 360px));
    gap: var(--gap);
  }
  .table:has(.vacant) {
    grid-template-columns: var(--board);
  }
  .side {
    display: flex;
    flex-direction: column;
    height: max(var(--board), min(var(--height), 560px));
  }
  .far {
    order: -1;
  }
  .near {
    order: 1;
  }
  .desk {
    flex: 1;
    min-height: 0;
    overflow-y: auto;
  }
  .controls {
    order: 1;
  }
  .journal {
    flex: 1 0 44px;
  }
  .journal:has(.tabs) {
    flex-basis: 88px;
  }
  .journal:has(.lines) {
    flex-basis: 150px;
  }
  .record {
    flex: 1;
    grid-template: "list list list list" minmax(0, 1fr) "first previous next last" auto / repeat(4, 1fr);
  }
  .moves {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    align-content: start;
    contain: size;
    overflow: hidden auto;
    padding: 0 6px;
    mask: none;
  }
  .moves.empty {
    grid-template-columns: 1fr;
    align-content: center;
  }
  .moves button {
    justify-content: start;
    padding: 0 2px;
  }
  .lines {
    flex: 1;
    height: auto;
    contain: size;
  }
`;

export const layoutStyles = css`
  :host {
    width: 100%;
  }
  .fit {
    container: table / inline-size;
    outline: none;
  }
  .table {
    --height: var(--go-game-height, 100svh - 48px);
    /* What has to stay in sight below the board: the players, the status and a row of buttons. */
    --board: min(100cqw, max(280px, var(--height) - 215px));
    display: grid;
    grid-template-columns: minmax(min(100cqw, 520px), var(--board));
    justify-content: center;
    gap: 10px;
  }
  .goban {
    width: var(--board);
    margin-inline: auto;
  }
  go-board {
    width: 100%;
  }
  .vacant {
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    padding: 10%;
    border: 1px solid var(--go-border);
    border-radius: var(--go-radius);
    background: var(--go-surface);
    text-align: center;
  }
  .loading {
    color: var(--go-muted);
  }
  .side {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px;
    min-width: 0;
  }
  .desk {
    grid-column: 1 / -1;
  }
  .sky {
    position: absolute;
    inset: 0;
    overflow: clip;
    pointer-events: none;
  }
  .sky go-stone,
  .paints {
    position: absolute;
    top: 0;
    left: 0;
  }
  .paints {
    width: 0;
    height: 0;
  }
  @media (orientation: landscape) {
    @container table (width >= 700px) {
      ${beside}
    }
  }
  @media (orientation: landscape) and (height < 520px) {
    @container table (width >= 460px) {
      ${beside}
      .side {
        gap: 4px;
      }
      .player {
        padding-block: 2px;
      }
      .journal {
        order: 2;
      }
    }
  }
`;
