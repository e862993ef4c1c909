import "@hinoki-go/board-element/go-lesson";
import type { Meta, StoryObj } from "@storybook/web-components-vite";
import { html } from "lit";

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
      const element = canvasElement.querySelector("go-lesson")!;
      await element.updateComplete;
      const root = element.shadowRoot!;
      root.querySelectorAll<HTMLElement>(".steps button")[step - 1]!.click();
      await element.updateComplete;
      if (!action) return;
      if ("button" in action) root.querySelector<HTMLElement>(action.button)!.click();
      else root.querySelector("go-board")!.dispatchEvent(new CustomEvent("go-move", { detail: action }));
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

export const OnAPhone: StoryObj = {
  render: () => html`<go-lesson lesson="4" style="max-width: 320px"></go-lesson>`,
};
