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
    .fair-offer {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 0.5rem 1rem;
      margin-bottom: 1rem;
      padding: 0.6rem 0.8rem;
      border: 1px solid var(--go-border);
      border-radius: var(--go-radius);

      &.distant {
        border-color: var(--go-accent);
        box-shadow: inset 4px 0 var(--go-accent);
      }
      p {
        display: grid;
        flex: 100 1 14rem;
        margin: 0;
        font-size: 0.9rem;
        overflow-wrap: anywhere;
      }
      button {
        flex: 1 1 auto;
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
  }
`;
