import { css } from "lit";

/** Players' names, and the ranks beside them. */
export const nameStyles = css`
  :is(lobby-page, hinoki-set-up) {
    .name {
      min-width: 0;
      overflow: hidden;
      font-weight: 600;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .rank {
      flex: none;
      padding: 0.05em 0.45em;
      border-radius: 0.5em;
      background: var(--go-sunken);
      font-size: 0.8rem;
      font-weight: 500;
    }
  }
`;
