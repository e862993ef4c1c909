import { css } from "lit";

/** What elements with text around a board have in common. */
export const containerStyles = css`
  @layer controls {
    /* An element brings its own paper, as the page around it may be of any colour. */
    .frame {
      position: relative;
      padding: var(--go-frame-padding, clamp(6px, 2%, 16px));
      border-radius: var(--go-radius);
      background: var(--go-frame-background, var(--go-background));
    }
    go-board {
      width: auto;
    }
    h1,
    h2,
    h3,
    .heading {
      margin: 0;
      font-family: var(--go-heading-font);
      font-weight: 600;
      line-height: 1.2;
    }
    a {
      color: var(--go-accent);
    }
    .stack {
      display: grid;
      align-content: start;
      gap: 0.75em;
    }
    .message.good {
      border-color: var(--go-good);
    }
    button.danger {
      color: var(--go-danger);
    }
    progress {
      width: 100%;
      height: 6px;
      overflow: hidden;
      border: 0;
      border-radius: 3px;
      background: var(--go-sunken);
      color: var(--go-accent);
      appearance: none;
    }
    ::-webkit-progress-bar {
      background: none;
    }
    ::-webkit-progress-value {
      background: currentColor;
    }
    ::-moz-progress-bar {
      background: currentColor;
    }
  }
  @media (forced-colors: active) {
    button:is([aria-pressed="true"], [aria-current="true"]):not(:focus-visible) {
      outline: 2px solid Highlight;
      outline-offset: -3px;
    }
    progress {
      background: GrayText;
      color: Highlight;
      forced-color-adjust: none;
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    ::-webkit-progress-value {
      transition: width 0.3s linear;
    }
  }
`;
