import "@hinoki-go/board-element/go-game";
import type { Meta, StoryObj } from "@storybook/web-components-vite";
import { html } from "lit";
import "../packages/board-element/src/game/testing/staged-game.js";
import { STAGES } from "../packages/board-element/src/game/testing/stages.js";

export default {
  title: "go-game",
  component: "go-game",
  render: ({ size, opponent, color, handicap, live }) =>
    html`<go-game
      .size=${size}
      .opponent=${opponent}
      .color=${color}
      .handicap=${handicap}
      .live=${live}
    ></go-game>`,
} satisfies Meta;

export const AgainstTheComputer: StoryObj = { args: { size: 9, opponent: "beginner" } };
export const WithAHandicap: StoryObj = { args: { size: 13, opponent: "strong", handicap: 4 } };
export const TwoAtOneDevice: StoryObj = { args: { size: 19 } };
export const BadSize: StoryObj = { args: { size: 42 } };
export const UnknownGame: StoryObj = { args: { live: "/game/no-such-game" } };

/** One moment of a match, with nobody on the other side. */
function staged(name: keyof typeof STAGES): StoryObj {
  return { render: () => html`<staged-game .stage=${{ ...STAGES[name] }}></staged-game>` };
}

export const Playing = staged("playing");
export const Thinking = staged("thinking");
export const EngineFailed = staged("engineFailed");
export const Marking = staged("marking");
export const Objection = staged("objection");
export const Resumed = staged("resumed");
export const Counted = staged("counted");
export const ComputerResigned = staged("resigned");
export const MarkingTogether = staged("togetherMarking");
export const Rated = staged("rated");
export const LowTime = staged("lowTime");
export const UndoOffered = staged("undoOffered");
export const OpponentAway = staged("opponentAway");
export const Reconnecting = staged("reconnecting");
export const MarkingOnline = staged("onlineMarking");
export const Correspondence = staged("correspondence");
export const Rematch = staged("rematch");
export const Watching = staged("watching");
