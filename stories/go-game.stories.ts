import "@hinoki-go/board-element/go-game";
import type { Meta, StoryObj } from "@storybook/web-components-vite";
import { html } from "lit";
import { StagedGame } from "../packages/board-element/src/game/testing/staged-game.js";
import { STAGES } from "../packages/board-element/src/game/testing/stages.js";
import { choose, find, press } from "./visitor.js";

export default {
  title: "go-game",
  component: "go-game",
  render: ({ size, opponent, color, handicap, time, live }) =>
    html`<go-game
      .size=${size}
      .opponent=${opponent}
      .color=${color}
      .handicap=${handicap}
      .time=${time}
      .live=${live}
    ></go-game>`,
} satisfies Meta;

export const AgainstTheComputer: StoryObj = { args: { size: 9, opponent: "beginner" } };
export const ByRank: StoryObj = { args: { size: 19, opponent: "12k" } };
export const WithAHandicap: StoryObj = { args: { size: 13, opponent: "strong", handicap: 4 } };
export const TwoAtOneDevice: StoryObj = { args: { size: 19 } };
export const WithAClock: StoryObj = { args: { size: 9, time: "1+3x20" } };
export const BadSize: StoryObj = { args: { size: 42 } };
export const UnknownGame: StoryObj = { args: { live: "/game/no-such-game" } };

/** One moment of a match, with nobody on the other side. */
function staged(name: keyof typeof STAGES): StoryObj {
  return { render: () => Object.assign(new StagedGame(), { stage: { ...STAGES[name] } }) };
}

/** The same, once a button has been pressed and `outcome` shows. */
function pressed(name: keyof typeof STAGES, button: string, outcome: string): StoryObj {
  return {
    ...staged(name),
    async play({ canvasElement }) {
      await press(canvasElement, button);
      await find(canvasElement, outcome);
    },
  };
}

export const Start = staged("start");
export const Playing = staged("playing");
export const LookingBack = pressed("playing", "button.previous", ".back");
export const Territory = pressed("playing", ".tools [aria-pressed]", ".survey svg");
export const AskedToResign = pressed("playing", ".tools button:last-of-type", ".question");
export const Thinking = staged("thinking");
export const EngineFailed = staged("engineFailed");
export const Marking = staged("marking");
export const Objection = staged("objection");
export const Resumed = staged("resumed");
export const Counted = staged("counted");
export const ComputerResigned = staged("resigned");
export const MarkingTogether = staged("togetherMarking");
export const Rated = staged("rated");
export const EnclosedTerritory = pressed("rated", ".tools [aria-pressed]", ".survey");
export const Chat = pressed("rated", ".tabs button + button", ".lines");
export const LowTime = staged("lowTime");
export const ByoYomi = staged("byoYomi");
export const UndoOffered = staged("undoOffered");
export const OpponentAway = staged("opponentAway");
export const Reconnecting = staged("reconnecting");
export const MarkingOnline = staged("onlineMarking");
export const Correspondence = staged("correspondence");
export const TryingMoves = pressed("correspondence", ".tools [aria-pressed]", ".alert");
export const MoveToConfirm: StoryObj = {
  ...Correspondence,
  async play({ canvasElement }) {
    await choose(canvasElement, "G2");
    await find(canvasElement, ".question");
  },
};
export const Rematch = staged("rematch");
export const Watching = staged("watching");
