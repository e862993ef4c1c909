import { embedElement, type Embed, type EmbedOptions } from "../../api/embeds.js";

const DEFINE: Record<string, () => Promise<unknown>> = {
  "go-board": () => import("@hinoki-go/board-element/go-board"),
  "go-game": () => import("@hinoki-go/board-element/go-game"),
  "go-puzzle": () => import("@hinoki-go/board-element/go-puzzle"),
  "go-lesson": () => import("@hinoki-go/board-element/go-lesson"),
  "go-review": () => import("@hinoki-go/board-element/go-review"),
};

/** The element as a host page would show it: the visitor's own view settings do not reach it. */
export async function createPreview(embed: Embed, options: EmbedOptions): Promise<HTMLElement> {
  const [tag, attributes] = embedElement(embed, location.origin);
  await DEFINE[tag]();
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries({
    theme: "teahouse",
    coordinates: "false",
    ...options,
    ...attributes,
  })) {
    element.setAttribute(name, value);
  }
  return element;
}
