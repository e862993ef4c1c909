import { html, nothing, type TemplateResult } from "lit";
import { icon } from "../../theme/icon.js";
import { button, type ButtonOptions } from "./button.js";
import { deadStonesOf } from "./count.js";
import type { GameScene } from "./scene.js";

const ICONS = {
  territory: "M4 4h6v6H4zM15 5h4v4h-4zM5 15h4v4H5zM14 14h6v6h-6z",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
};

/** A player's own buttons, on either side of those that everyone has, and the quiet ones below. */
export type PlayerTools = Partial<Record<"before" | "after" | "links", unknown>>;

export function tool(
  path: string,
  label: string,
  press: () => void,
  options?: ButtonOptions,
): TemplateResult {
  return button(html`${icon(path)}<span>${label}</span>`, press, options);
}

/** The buttons that are always at hand. */
export function tools(scene: GameScene, download: () => void, own: PlayerTools = {}): TemplateResult {
  const { match, seats, territory, history, text } = scene;
  const showsCount = history.isPresent && !!deadStonesOf(match);
  return html`<div class="tools ${seats.length > 0 && match.phase === "playing" ? "" : "few"}">
      ${own.before}
      ${
        match.marking
          ? nothing
          : tool(ICONS.territory, text.showTerritory, () => territory.toggle(), {
              pressed: territory.isOn && !showsCount,
              disabled: showsCount,
            })
      }
      ${own.after} ${match.result ? tool(ICONS.download, text.download, download) : nothing}
    </div>
    <div class="links">${own.links}<slot name="links"></slot></div>`;
}
