import { css } from "lit";

/** The little that even a bare board needs: a box for a message, and text for screen readers only. */
export const messageStyles = css`
  @layer controls {
    .panel,
    .message {
      padding: 0.75em 1em;
      border: 1px solid var(--go-border);
      border-radius: var(--go-radius);
      background: var(--go-surface);
    }
    .message.error {
      border-color: var(--go-danger);
    }
    .visually-hidden {
      position: absolute;
      width: 1px;
      height: 1px;
      contain: strict;
      clip-path: inset(50%);
      white-space: nowrap;
    }
  }
`;
