import { css } from "lit";

export const boardStyles = css`
  :host {
    width: min(100%, 600px);
  }
  .frame {
    position: relative;
  }
  .board ~ :is(.panel, .message) {
    margin-top: 12px;
  }
  .board {
    position: relative;
    min-width: 64px;
    contain: size layout;
    border-radius: var(--go-board-radius, 5px);
    background: radial-gradient(130% 130% at 25% 10%, var(--light)) var(--go-wood);
    /* The bevel, the board's thickness, and its shadow on the table. */
    box-shadow: var(
      --go-board-shadow,
      inset 1px 1px 1px #fff8,
      inset -1px -1px 2px #3d1c0040,
      0 3px color-mix(in srgb, var(--go-wood) 62%, #2d1200),
      0 4px 3px #1a0e0055,
      0 12px 22px -6px #1a0e0070
    );
    --light: #fff4d238, #fff4d200 50%, #6b300026;
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
    print-color-adjust: exact;
  }
  :host([data-theme="moon-garden"]) .board {
    --light: #f4f8ff52, #d4defa14 45%, #1f286630;
  }
  .grain,
  .painted {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .grain {
    border-radius: inherit;
  }
  [role="grid"] {
    position: absolute;
    display: flex;
    flex-direction: column;
    contain: size layout;
    /* Cells out of sight need no layout, which spares much of the work on a page with many boards. */
    content-visibility: auto;
    overflow-clip-margin: 6px;
    touch-action: manipulation;
  }
  .playable [role="grid"] {
    cursor: pointer;
  }
  .aiming [role="grid"] {
    touch-action: pinch-zoom;
  }
  [role="row"] {
    display: flex;
    flex: 1;
  }
  [role="gridcell"] {
    flex: 1;
  }
  [role="gridcell"]:focus-visible {
    border-radius: 50%;
    outline: 3px solid #0b4fb3;
    outline-offset: -1px;
    box-shadow: 0 0 0 4px #fff;
  }
  .blank > * {
    display: none;
  }
  .blank ~ .message {
    position: absolute;
    inset: 12% 6% auto;
  }
  .notice {
    position: absolute;
    inset: 4% 0 auto;
    width: fit-content;
    max-width: 92%;
    margin: auto;
    padding: 0.4em 0.9em;
    border: 1px solid transparent;
    border-radius: var(--go-radius);
    background: var(--go-text);
    color: var(--go-surface);
    box-shadow: var(--go-shadow);
    pointer-events: none;
  }
  .notice.low {
    inset: auto 0 4%;
  }
  @media (forced-colors: active) {
    .board {
      outline: 1px solid;
    }
    .grain {
      display: none;
    }
  }
`;
