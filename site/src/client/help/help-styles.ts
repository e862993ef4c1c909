import { css } from "lit";

export const helpStyles = css`
  help-page {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    column-gap: 3.5rem;
    max-width: 1080px;

    nav {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(8.5em, 1fr));
      align-content: start;
      gap: 1rem;

      p {
        margin: 0 0 0.25em;
        color: var(--go-muted);
        font-size: 0.8125rem;
        font-weight: 600;
        letter-spacing: 0.06em;
        text-transform: uppercase;
      }
      a {
        display: block;
        padding: 0.25em 0;
        text-decoration: none;

        @media (pointer: coarse) {
          align-content: center;
          min-height: 44px;
        }
      }
      a:hover {
        text-decoration: underline;
      }
    }
    section {
      margin-top: 2.5rem;
      line-height: 1.6;
    }
    section li + li {
      margin-top: 0.7em;
    }
    section ul {
      margin-block: 1em;
      padding-inline-start: 1.2em;
      list-style: disc;
    }
    .figures {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(clamp(130px, 30%, 220px), 1fr));
      gap: 1rem clamp(12px, 2vw, 24px);
      margin-block: 1.25rem;
    }
    figure {
      margin: 0;
    }
    figure:only-child {
      grid-column: 1 / -1;
      max-width: 320px;
    }
    figcaption {
      margin-top: 0.6em;
      color: var(--go-muted);
      font-size: 0.875rem;
      line-height: 1.4;
    }
    dl {
      border-top: 1px solid var(--go-border);
    }
    dl > div {
      padding: 0.6em 0;
      border-bottom: 1px solid var(--go-border);
    }
    dt {
      font-weight: 600;
    }
    dd {
      margin: 0;
    }

    @media (width >= 600px) {
      dl > div {
        display: grid;
        grid-template-columns: 9.5em minmax(0, 1fr);
        gap: 1em;
      }
    }
    @media (width >= 900px) {
      grid-template-columns: 15em minmax(0, 1fr);

      > * {
        grid-column: 2;
      }
      nav {
        position: sticky;
        top: 1rem;
        grid-area: 1 / 1 / 3;
        grid-template-columns: 1fr;
        align-self: start;
        max-height: calc(100svh - 2rem);
        overflow-y: auto;
        font-size: 0.9375rem;
      }
      section:first-child {
        margin-top: 1rem;
      }
    }
  }
`;
