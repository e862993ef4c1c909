import { css } from "lit";

export const termsFormStyles = css`
  :is(hinoki-set-up, lobby-dialog) {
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
        --glow: color-mix(in srgb, var(--tint, var(--go-wood)) 28%, var(--go-surface));
        background: var(--glow);
        box-shadow: 0 0 0 6px var(--glow);

        @supports (color: light-dark(red, red)) {
          --tint: light-dark(var(--go-wood), var(--go-focus));
        }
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
    /* A control that gets the focus must not hide under the sticky bar. */
    .terms :is(input, button) {
      scroll-margin-bottom: 9rem;
    }
  }
`;
