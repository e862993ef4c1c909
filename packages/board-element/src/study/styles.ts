import { css } from "lit";

/** On top of the review's, whose columns it shares. */
export const studyStyles = css`
  .study {
    --height: var(--go-study-height, 94svh);
  }
  slot {
    width: 100%;
  }
  .whereabouts,
  .correction,
  .notice {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.45em;
    padding: 0.55em 0.65em 0.65em;
    border: 1px solid var(--go-border);
    border-radius: var(--go-radius);
    background: var(--go-surface);
    font-size: 0.9375em;

    .row {
      gap: 0.4em;
    }
    button {
      flex: auto;
      padding: 0 0.5em;
      line-height: 1.15;
    }
  }
  .wandering,
  .correction {
    border-color: var(--go-accent);
    box-shadow: inset 0 0 0 1px var(--go-accent);
  }
  .notice {
    border-color: var(--go-danger);
  }
  .ways {
    display: flex;
    gap: 0.3em;
  }
  .own {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    margin: -0.3em 0;
    font-size: 0.9375em;

    > [part="actions"] {
      width: 100%;
    }
    > :only-child {
      margin-left: auto;
    }
  }
  .correct {
    padding: 0 0.6em;
    color: var(--go-accent);
  }
  .names {
    font-family: var(--go-heading-font);

    b {
      margin-left: 0.4em;
    }
  }
  .folds {
    margin-top: -0.4em;

    details {
      border-bottom: 1px solid var(--go-border);
    }
    summary {
      padding: 0.7em 0;
      cursor: pointer;
    }
    .tools {
      padding-bottom: 0.6em;
    }
  }
  .whole-game {
    margin-top: -0.6em;
  }
`;
