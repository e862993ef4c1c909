import { css } from "lit";
import { messageStyles } from "./message-styles.js";

/** Buttons, panels and messages. They are in a layer, so any rule of an element's own wins. */
export const controlStyles = css`
  ${messageStyles}
  @layer controls {
    button,
    select,
    .button {
      min-width: 44px;
      min-height: 44px;
      padding: 0 1em;
      border: 1px solid var(--go-border);
      border-radius: var(--go-radius);
      background: var(--go-surface);
      color: var(--go-text);
      font: inherit;
      font-weight: 500;
      cursor: pointer;
      touch-action: manipulation;
    }
    button,
    .button {
      display: inline-flex;
      align-items: center;
      justify-content: center;
      gap: 0.5em;
      text-decoration: none;
      transition: background-color 0.15s;
    }
    @media (hover: hover) {
      button:hover,
      .button:hover {
        background: var(--go-sunken);
      }
    }
    button:is(:disabled, [aria-disabled="true"]) {
      opacity: 0.45;
      pointer-events: none;
    }
    button.quiet {
      border-color: transparent;
      background: none;
    }
    button.icon {
      padding: 0;
    }
    button[aria-pressed="true"] {
      border-color: var(--go-accent);
      box-shadow: inset 0 0 0 1px var(--go-accent);
    }
    :is(button, .button).primary {
      border-color: transparent;
      background: var(--go-accent);
      color: var(--go-on-accent);
    }
    svg.icon {
      flex: none;
      width: 1.25em;
      height: 1.25em;
      fill: none;
      stroke: currentColor;
      stroke-width: 2;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
    .row {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 0.5em;
    }
    .muted {
      color: var(--go-muted);
    }
  }
`;
