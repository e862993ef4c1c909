import "@hinoki-go/board-element/go-lesson";
import type { Meta, StoryObj } from "@storybook/web-components-vite";
import { html } from "lit";
import { choose, find, press } from "./visitor.js";

export default {
  title: "go-lesson",
  component: "go-lesson",
  render: ({ lesson }) => html`<go-lesson lesson=${lesson}></go-lesson>`,
} satisfies Meta;

/** Opens a step, and then chooses a point or presses a button. */
function after(lesson: number, step: number, action?: { point: string } | { button: string }): StoryObj {
  return {
    args: { lesson },
    async play({ canvasElement }) {
      await press(canvasElement, `.steps button:nth-of-type(${step})`);
      await find(canvasElement, `.steps [aria-current]:nth-of-type(${step})`);
      if (!action) return;
      await ("button" in action ? press(canvasElement, action.button) : choose(canvasElement, action.point));
      await find(canvasElement, "button" in action ? ".message" : ".answered");
    },
  };
}

export const Liberties: StoryObj = { args: { lesson: 1 } };
export const Chains: StoryObj = { args: { lesson: 2 } };
export const NoSuicide: StoryObj = { args: { lesson: 3 } };
export const Ko: StoryObj = { args: { lesson: 4 } };
export const TwoEyes: StoryObj = { args: { lesson: 5 } };
export const Ladder: StoryObj = { args: { lesson: 6 } };
export const Counting: StoryObj = { args: { lesson: 7 } };
export const Solved = after(2, 2, { point: "D3" });
export const WrongTry = after(5, 3, { point: "C1" });
export const Hint = after(6, 2, { button: ".actions button" });
export const MarkingDeadStones = after(7, 4);
export const NoSuchLesson: StoryObj = { args: { lesson: 8 } };
