import { css } from "lit";

export const setUpStyles = css`
  hinoki-set-up {
    display: block;
    max-width: 1116px;
    margin-inline: auto;

    h1 {
      margin-block: 0.3em 0.15em;
    }
    .set-up {
      display: grid;
      grid-template: "table" "bargain" "talk" 14rem / minmax(0, 1fr);
      gap: clamp(10px, 1.6vw, 18px);

      @media (min-width: 860px) {
        grid-template: "table bargain" auto "talk bargain" minmax(11rem, 1fr) / 21rem minmax(0, 1fr);
      }
    }
    .card {
      --padding: clamp(12px, 2vw, 20px);
      padding: var(--padding);
    }
    .table {
      grid-area: table;
    }
    .picture {
      margin-top: 0.75rem;

      @media (max-width: 859px) {
        display: none;
      }
    }
    .talk {
      display: grid;
      grid-area: talk;
      grid-template-rows: minmax(0, 1fr);
      contain: size;
    }
    .last-words {
      display: grid;
      grid-template: "talk" 14rem / minmax(0, 34rem);
      justify-content: center;
      margin-top: 0.75rem;
    }
    .seats {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.5rem;

      li,
      .stance {
        display: flex;
        align-items: center;
        gap: 0.45rem;
      }
      .stone {
        font-size: 1.25rem;
      }
      .stance {
        flex: none;
        gap: 0.2rem;
        margin-inline-start: auto;
        font-size: 0.85rem;
      }
      .accepts {
        color: var(--go-good);
        font-weight: 600;
      }
    }
    .bargain {
      display: grid;
      grid-area: bargain;
      grid-template: 1fr auto / minmax(0, 1fr);
      gap: 1rem;
    }
    .terms {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      align-content: start;
      gap: 1rem 1.5rem;

      @media (min-width: 640px) {
        grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);

        :is(.time, .handicap, .stake) {
          grid-column: 1 / -1;
        }
      }
    }
    .term {
      position: relative;
      border-radius: calc(var(--go-radius) * 0.7);

      &.changed {
        --glow: color-mix(in srgb, light-dark(var(--go-wood), var(--go-focus)) 28%, var(--go-surface));
        background: var(--glow);
        box-shadow: 0 0 0 6px var(--glow);
      }
      .was {
        position: absolute;
        inset: 0.15em 0 auto auto;
        max-width: 62%;
        overflow: hidden;
        font-size: 0.85rem;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      .choices label {
        padding-inline: 0.5em;
      }
    }
    /* Five clocks in one row, and the four times without one below. */
    .term .usual-times .choices {
      display: grid;
      grid-template-columns: repeat(20, minmax(0, 1fr));
      gap: 0.4em 0;
      margin-inline: -0.2em;

      label:nth-child(n + 6) {
        grid-column: span 5;
      }
      label {
        grid-column: span 4;
        margin-inline: 0.2rem;
        padding-inline: 0.15em;
        line-height: 1.15;
      }
      @media (max-width: 480px) {
        label {
          font-size: 0.8rem;
        }
      }
    }
    .stepper {
      display: flex;
      align-items: center;

      output {
        width: 4rem;
        font-size: 1.1rem;
        font-variant-numeric: tabular-nums;
        text-align: center;
      }
    }
    .decision {
      position: sticky;
      bottom: 0;
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 0.5rem 1rem;
      margin: 0 calc(-1 * var(--padding)) calc(-1 * var(--padding));
      padding: 0.75rem var(--padding);
      border-top: 1px solid var(--go-border);
      border-radius: 0 0 calc(var(--go-radius) * 1.4) calc(var(--go-radius) * 1.4);
      background: var(--go-surface);

      p {
        display: grid;
        flex: 100 1 14rem;
        margin: 0;
        overflow-wrap: anywhere;
      }
      span {
        font-size: 0.9rem;
      }
      .problem {
        color: var(--go-danger);
      }
      .row {
        flex: 1 1 auto;
        flex-wrap: nowrap;
      }
      .primary {
        flex: 1 1 auto;
      }
    }
    /* A control that gets the focus must not hide under the sticky bar. */
    .terms :is(input, button) {
      scroll-margin-bottom: 9rem;
    }
  }
`;
