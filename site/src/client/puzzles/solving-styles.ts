import { css } from "lit";

/** For the pages with one puzzle on them. */
export const solvingStyles = css`
  & {
    max-width: 1080px;
  }

  .aside {
    display: grid;
    gap: 1rem;
    margin-top: 0.75rem;
    padding-top: 1.25rem;
    border-top: 1px solid var(--go-border);

    > p {
      margin: 0;
    }
  }
  nav.row {
    gap: 0.5em;

    @media (width < 420px) {
      .button {
        flex: auto;
      }
    }
  }
`;
