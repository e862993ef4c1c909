import { css } from "lit";
import { deskStyles } from "./desk-styles.js";
import { journalStyles } from "./journal-styles.js";
import { playerStyles } from "./player-styles.js";

/** The controls stand beside the board, in a column of its height. */
const beside = css`
  .table {
    --side: clamp(232px, 31cqw, 340px);
    --gap: clamp(10px, 2.4cqw, 32px);
    --board: min(100cqw - var(--side) - var(--gap), var(--height));
    grid-template-columns: var(--board) minmax(var(--side), 360px);
    gap: var(--gap);
  }
  .table:has(> .vacant) {
    grid-template-columns: var(--board);
  }
  .side {
    height: max(var(--board), min(var(--height), 560px));
  }
  /* Their sizes owe nothing to their contents. Saying so spares each move several trial layouts. */
  .side,
  .desk {
    contain: size;
  }
  .desk {
    overflow-y: auto;
  }
  .journal,
  .lines {
    flex: 1 0 auto;
  }
  .lines {
    height: 72px;
  }
  /* With no "auto" left, the list is laid out once. A trial at its least height would restyle every move. */
  .journal:has(> .sheet),
  .sheet {
    flex: 1 0 44px;
    min-height: 0;
  }
  .journal:has(> .sheet) {
    flex-basis: 45px;
  }
  .journal:has(> .tabs + .sheet) {
    flex-basis: 89px;
  }
  .sheet {
    container: sheet / size;
  }
`;

/** On a phone, alerts and what decides a marking come first: the score, the countdown and the buttons. The sum follows. */
const shortDesk = css`
  .count,
  .marking .score {
    order: 1;
  }
  .status.marking {
    gap: 4px;
    padding: 4px 10px 10px;
  }
  .marking .words,
  .marking .count {
    display: contents;
  }
  .marking .heading {
    grid-area: 1 / 1;
    font-size: 1.05em;
  }
  .marking .lead,
  .alert:not(.calm),
  .countdown {
    order: -1;
    text-align: left;
  }
  .alert.countdown {
    padding: 2px 8px;
  }
`;

const layoutStyles = css`
  :host {
    width: 100%;
  }
  .fit {
    container: table / inline-size;
    outline: none;
  }
  .table {
    --height: var(--go-game-height, 100svh - 48px);
    /* What has to stay in sight below the board: the players, the status and two rows of buttons. */
    --below: 245px;
    --least: 420px;
    --board: min(100cqw, max(var(--least), var(--height) - var(--below)));
    display: grid;
    grid-template-columns: max(min(100cqw, 520px), var(--board));
    justify-content: center;
    gap: 12px;
  }
  .goban {
    width: var(--board);
    margin-inline: auto;
  }
  .vacant {
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    padding: 32px;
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
    grid-template: auto minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    gap: 8px;
  }
  .desk {
    grid-column: 1 / -1;
  }
  .sky {
    position: absolute;
    inset: 0;
    contain: strict;
    pointer-events: none;
  }
  .sky go-stone {
    position: absolute;
    top: 0;
    left: 0;
  }

  @container table (width < 520px) {
    ${shortDesk}
    /* The clocks stand still and captures do not count, so the players make room. */
    .side.marking {
      grid-template-rows: none;
    }
    .marking > .player {
      order: 1;
    }
  }
  @container table (width >= 520px) {
    /* A viewer is often in a frame of fixed height, where the board has to make room for the result. */
    .table:has(> .watched:not(.playing)) {
      --below: 410px;
      --least: 320px;
    }
  }
  @media (orientation: landscape) and (height >= 520px) {
    @container table (width >= 700px) {
      ${beside}
      /* The players face each other across the desk. */
      .side {
        grid-template: auto minmax(0, 1fr) auto / 100%;
      }
      .far {
        order: -1;
      }
      .near,
      .controls {
        order: 1;
      }
      /* The marking can fill the desk. What then scrolls out of sight is the moves, and not Resign. */
      .marking + .controls {
        order: 0;
      }
    }
  }
  @media (orientation: landscape) and (height < 520px) {
    @container table (width >= 460px) {
      ${beside}
      ${shortDesk}
      .table {
        --height: var(--go-game-height, 100svh - 28px);
      }
      .side {
        gap: 4px;
      }
    }
  }
`;

// The layout comes last, as it changes the others where the controls stand beside the board.
export const gameStyles = [playerStyles, deskStyles, journalStyles, layoutStyles];
