import { css } from "lit";

export const studyPageStyles = css`
  study-page {
    --go-study-height: calc(100svh - var(--header-height) - var(--bar-height, 0px) - 44px);
    --go-frame-padding: 0;
    max-width: 1600px;
    padding-top: clamp(6px, 2.2vmin, 22px);

    > .message {
      max-width: 46em;
      margin: 0 auto 0.75rem;
    }
    .company {
      gap: 0.75rem;

      h1 {
        font-size: 1.3rem;
        overflow-wrap: anywhere;
      }
      h2 {
        margin: 0;
        font-size: 1.05rem;
      }
      button,
      .button {
        flex: auto;
        padding-inline: 0.6em;
      }
      .row {
        gap: 0.4rem;
      }
    }
    .people {
      ul {
        max-height: 15rem;
        margin: 0;
        padding: 0;
        overflow-y: auto;
        list-style: none;
      }
      .you,
      summary {
        align-content: center;
        min-height: 44px;
        padding-inline-start: 1.1em;
        line-height: 1.25;
        overflow-wrap: anywhere;
      }
      summary {
        cursor: pointer;
        list-style-position: outside;
        margin-inline-start: 1.1em;
        padding: 0;
        outline-offset: -3px;
      }
      small {
        display: block;
      }
      p {
        margin: 0;
        font-size: 0.875rem;
      }
      .row {
        padding: 3px 3px 0.5rem;
        font-size: 0.9rem;
      }
    }
    hinoki-chat {
      height: 15rem;
      padding: 0.6rem;
      border: 1px solid var(--go-border);
      border-radius: var(--go-radius);
      background: var(--go-surface);
    }
    .link {
      flex-wrap: nowrap;

      input {
        flex: 1;
        width: 0;
      }
      button {
        flex: none;
      }
    }
    .sharing {
      gap: 0.4rem;

      .check {
        margin-block: -0.2rem;
      }
    }
  }
`;
