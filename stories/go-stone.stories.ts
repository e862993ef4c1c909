import "@hinoki-go/board-element/go-stone";
import type { Meta, StoryObj } from "@storybook/web-components-vite";
import { html } from "lit";

export default { title: "go-stone", component: "go-stone" } satisfies Meta;

export const InText: StoryObj = {
  render: () => html`<go-stone color="black"></go-stone> Black and <go-stone color="white"></go-stone> White`,
};

export const Large: StoryObj = {
  render: () =>
    html`${["black", "white"].map((color) => html`<go-stone style="width: 8rem" color=${color}></go-stone> `)}`,
};
