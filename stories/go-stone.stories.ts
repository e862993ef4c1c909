import "@hinoki-go/board-element/go-stone";
import type { Meta, StoryObj } from "@storybook/web-components-vite";
import { html } from "lit";

export default { title: "Stone", component: "go-stone" } satisfies Meta;

export const InText: StoryObj = {
  render: () => html`<go-stone color="black"></go-stone> Black and <go-stone color="white"></go-stone> White`,
};

export const Variants: StoryObj = {
  render: () =>
    html`${["black", "white"].map(
      (color) =>
        html`<p>
          ${[0, 1, 2, 3].map((variant) => html`<go-stone style="width: 8rem" color=${color} variant=${variant}></go-stone> `)}
        </p>`,
    )}`,
};
