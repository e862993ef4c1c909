import { css } from "lit";

export const lobbyStyles = css`
  lobby-page {
    > header {
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;
      justify-content: space-between;
      gap: 0 1rem;
      margin-bottom: clamp(10px, 2vw, 20px);

      * {
        margin: 0;
      }
    }
    h2 {
      margin: 0;
      font-size: 1.25rem;
    }
    your-turn-list {
      margin-bottom: clamp(10px, 1.6vw, 18px);

      h2 {
        margin-bottom: 0.5rem;
      }
    }
    .hall {
      display: grid;
      grid-template: "quick" "open" "people" "friends" "talk" 22rem / minmax(0, 1fr);
      gap: clamp(10px, 1.6vw, 18px);

      @media (min-width: 800px) {
        grid-template:
          "quick friends" auto "open open" auto "talk people" clamp(19rem, 100svh - 30rem, 34rem) / minmax(
            0,
            1fr
          )
          clamp(19rem, 33%, 24rem);
      }
    }
    .talk,
    .people,
    .friends {
      display: flex;
      flex-direction: column;
      gap: 0.6rem;
    }
    .talk {
      grid-area: talk;

      hinoki-chat {
        flex: 1;
      }
    }
    .friends {
      grid-area: friends;

      h2 {
        margin-bottom: auto;
      }
    }
  }
`;
