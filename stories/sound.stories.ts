import { controlStyles, PIECE_NAMES, type Piece } from "@hinoki-go/board-element";
import { SoundPlayer } from "@hinoki-go/board-element/sound";
import type { Meta, StoryObj } from "@storybook/web-components-vite";
import { html, type TemplateResult } from "lit";

export default { title: "Sound" } satisfies Meta;

let player: SoundPlayer | undefined;

function button(label: string, action: (player: SoundPlayer) => void): TemplateResult {
  async function onClick(): Promise<void> {
    if (!player) {
      const context = new AudioContext();
      player = new SoundPlayer(context);
      await context.resume();
    }
    action(player);
  }
  return html`<button @click=${onClick}>${label}</button>`;
}

function silence(each: SoundPlayer | undefined): void {
  each?.setMusic(undefined);
  each?.setBackground(undefined);
}

export const EverySound: StoryObj = {
  beforeEach: () => () => silence(player),
  render: () =>
    html`<style>
        ${controlStyles.cssText}
      </style>
      <div class="row">
        ${(["stone", "capture", "low-time", "countdown"] as const).map((effect) => button(effect, (each) => each.play(effect, 4)))}
        ${(["rain", "crickets"] as const).map((name) => button(name, (each) => each.setBackground(name)))}
        ${Object.entries(PIECE_NAMES.en).map(([piece, { title }]) => button(title, (each) => each.setMusic(piece as Piece)))}
        ${button("Silence", silence)}
      </div>`,
};
