import type { OwnPuzzle } from "@hinoki-go/board-element";
import "@hinoki-go/board-element/go-exercise";
import type { Meta, StoryObj } from "@storybook/web-components-vite";
import { html, nothing } from "lit";
import { choose, find, press } from "./visitor.js";

export default {
  title: "go-exercise",
  component: "go-exercise",
  render: ({ puzzle, own, turn }) =>
    html`<go-exercise puzzle=${puzzle ?? nothing} turn=${turn ?? nothing} .own=${own}></go-exercise>`,
} satisfies Meta;

const MISTAKE: OwnPuzzle = {
  kind: "mistake",
  id: "story",
  diagram: ".......\n.......\n...X...\n..XOX..\n..O.O..\n.......\n.......",
  toPlay: "black",
  move: 7,
  played: "B6",
  accepted: ["D3"],
  line: ["D3", "D2"],
  punishment: ["D3"],
};

export const Turned: StoryObj = { args: { puzzle: "1-1", turn: 5 } };
export const Hinted: StoryObj = {
  args: { puzzle: "1-1" },
  async play({ canvasElement }) {
    await press(canvasElement, "[part=hint]");
    const label = (await find(canvasElement, "[part=hint]")).textContent;
    (await find(canvasElement, "[part=hint]", ({ textContent }) => textContent !== label)).click();
    await find(canvasElement, ".comment", ({ textContent }) => /\d/.test(textContent));
  },
};
export const OwnMistake: StoryObj = { args: { own: MISTAKE } };
export const MistakeRepeated: StoryObj = {
  args: { own: MISTAKE },
  async play({ canvasElement }) {
    await choose(canvasElement, "B6");
    await find(canvasElement, ".remark strong", ({ textContent }) => textContent);
  },
};
export const Broken: StoryObj = { args: { own: { ...MISTAKE, diagram: "?" } } };
