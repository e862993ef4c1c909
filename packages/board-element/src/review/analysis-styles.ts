import { css, unsafeCSS } from "lit";
import { GRADES } from "./candidates.js";
import { coachStyles } from "./coach-styles.js";

const gradeColors = unsafeCSS(
  Object.entries(GRADES)
    .map(([grade, { fill, ink }]) => `.figure.${grade}{background:${fill};color:${ink}}`)
    .join(""),
);

const engineStyles = css`
  .engine {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    margin-top: -0.6em;
  }
  .switches {
    display: flex;
    align-items: center;
    gap: 0.9em;
    font-size: 0.875em;
    white-space: nowrap;
  }
  .switches button {
    flex: none;
    padding: 0;
  }
  [role="switch"]::before {
    content: "";
    width: 26px;
    height: 14px;
    border: 1px solid var(--go-border-strong);
    border-radius: 8px;
    background: radial-gradient(circle at 7px, var(--go-muted) 4.5px, #0000 5.5px) var(--go-sunken);
    forced-color-adjust: none;
  }
  [role="switch"][aria-checked="true"]::before {
    border-color: var(--go-accent);
    background: radial-gradient(circle at 19px, var(--go-on-accent) 4.5px, #0000 5.5px) var(--go-accent);
  }
  .visits {
    flex: 1;
    overflow: hidden;
    font-size: 0.9em;
    font-variant-numeric: tabular-nums;
    text-align: right;
    text-overflow: ellipsis;
  }
  .candidates {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(44px, 15%), 1fr));
    gap: 3px;
    min-height: 48px;

    p {
      grid-column: 1 / -1;
      align-self: center;
    }
    button {
      position: relative;
      flex-direction: column;
      gap: 1px;
      padding: 3px;
      font-size: 0.8125em;
      line-height: 1.35;
    }
    .was-played b {
      text-decoration: underline 2px;
      text-underline-offset: 2px;
    }
  }
  .figure {
    align-self: stretch;
    border-radius: 6px;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    forced-color-adjust: none;
  }
  .line {
    display: flex;
    align-items: center;
    gap: 0.6em;
    margin-top: 0.5em;
    font-size: 0.875em;

    p {
      flex: 1;
    }
    button {
      max-width: 7em;
      padding: 0 0.6em;
      line-height: 1.15;
    }
  }
  .editing {
    position: relative;

    summary {
      padding: 0.7em 0;
      cursor: pointer;
    }
    > details > summary {
      margin-right: 96px;
    }
    .stack {
      grid-template-columns: minmax(0, 1fr);
      gap: 0.4em;
    }
    .undo {
      position: absolute;
      top: 0;
      right: 0;
    }
  }
`;

/** The switches, the candidates' buttons, the coach's panels, and the fold of the editor's tools. */
export const analysisStyles = [engineStyles, gradeColors, coachStyles];
