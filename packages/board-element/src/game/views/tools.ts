import { isLive } from "@hinoki-go/rules/match";
import { html, nothing, type TemplateResult } from "lit";
import { icon } from "../../theme/icon.js";
import { button, type ButtonOptions } from "./button.js";
import { deadStonesOf } from "./count.js";
import type { GameScene } from "./scene.js";

const ICONS = {
  pass: "M4 12h12M11 7l5 5-5 5M20 5v14",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  territory: "M4 4h6v6H4zM15 5h4v4h-4zM5 15h4v4H5zM14 14h6v6h-6z",
  resign: "M5 21V4M5 5c5-3 8 3 14 0v9c-6 3-9-3-14 0",
  try: "M7 4v16M7 14c7 0 10-2 10-8M14 8l3-3 3 3",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
};

function tool(
  name: keyof typeof ICONS,
  label: string,
  press: () => void,
  options?: ButtonOptions,
): TemplateResult {
  return button(html`${icon(ICONS[name])}<span>${label}</span>`, press, options);
}

function undoTool({ match, seat, room, input, text }: GameScene): TemplateResult | typeof nothing {
  if (match.terms.kind === "rated" || (room && match.marking)) return nothing;
  const { lastMove, previous } = match.game;
  const hasMoved = seat ? lastMove?.color === seat || !!previous?.lastMove : !!lastMove;
  const options = { disabled: !hasMoved || !!match.offers.undo };
  return room
    ? tool("undo", text.askUndo, () => input.send({ type: "offer", offer: "undo" }), options)
    : tool("undo", text.undo, () => input.send({ type: "undo" }), options);
}

/** The buttons that are always at hand. */
export function tools(scene: GameScene, download: () => void): TemplateResult {
  const { match, seat, seats, room, input, territory, history, text } = scene;
  const plays = seats.length > 0 && !match.result;
  const isPlaying = plays && match.phase === "playing";
  const showsCount = history.isPresent && !!deadStonesOf(match);
  const toggleTrial = (): void => (history.isTrying ? history.backToGame() : history.tryOut());
  const offerAbort = (): void => input.send({ type: "offer", offer: "abort" });
  return html`<div class="tools ${isPlaying ? "" : "few"}">
      ${
        isPlaying
          ? tool("pass", text.pass, () => input.pass(), { disabled: !seats.includes(match.game.toPlay) })
          : nothing
      }
      ${plays ? undoTool(scene) : nothing}
      ${
        plays && !isLive(match.terms)
          ? tool("try", text.tryMoves, toggleTrial, { pressed: history.isTrying })
          : nothing
      }
      ${
        match.marking
          ? nothing
          : tool("territory", text.showTerritory, () => territory.toggle(), {
              pressed: territory.isOn && !showsCount,
              disabled: showsCount,
            })
      }
      ${plays ? tool("resign", text.resign, () => input.ask("resign")) : nothing}
      ${match.result ? tool("download", text.download, download) : nothing}
    </div>
    <div class="links">
      ${
        room && seat && plays
          ? [
              button(text.offerAbort, offerAbort, { look: "quiet", disabled: match.offers.abort === seat }),
              button(text.leave, () => input.ask("leave"), { look: "quiet" }),
            ]
          : nothing
      }
      <slot name="links"></slot>
    </div>`;
}
