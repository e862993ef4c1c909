import { isLive } from "@hinoki-go/rules/match";
import { nothing, type TemplateResult } from "lit";
import { button } from "../button.js";
import type { ParticipantScene } from "../scene.js";
import { tool, type PlayerTools } from "../tools.js";

const ICONS = {
  pass: "M4 12h12M11 7l5 5-5 5M20 5v14",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  resign: "M5 21V4M5 5c5-3 8 3 14 0v9c-6 3-9-3-14 0",
  try: "M7 4v16M7 14c7 0 10-2 10-8M14 8l3-3 3 3",
};

function undoTool({ match, seat, room, input, text }: ParticipantScene): TemplateResult | typeof nothing {
  if (match.terms.kind === "rated" || (room && match.marking)) return nothing;
  const { lastMove, previous } = match.game;
  const hasMoved = seat ? lastMove?.color === seat || !!previous?.lastMove : !!lastMove;
  const options = { disabled: !hasMoved || !!match.offers.undo };
  return room
    ? tool(ICONS.undo, text.askUndo, () => input.send({ type: "offer", offer: "undo" }), options)
    : tool(ICONS.undo, text.undo, () => input.send({ type: "undo" }), options);
}

export function playerTools(scene: ParticipantScene): PlayerTools {
  const { match, seat, seats, room, input, history, text } = scene;
  if (seats.length === 0 || match.result) return {};
  const toggleTrial = (): void => (history.isTrying ? history.backToGame() : history.tryOut());
  const offerAbort = (): void => input.send({ type: "offer", offer: "abort" });
  return {
    before: [
      match.phase === "playing"
        ? tool(ICONS.pass, text.pass, () => input.pass(), { disabled: !seats.includes(match.game.toPlay) })
        : nothing,
      undoTool(scene),
      isLive(match.terms)
        ? nothing
        : tool(ICONS.try, text.tryMoves, toggleTrial, { pressed: history.isTrying }),
    ],
    after: tool(ICONS.resign, text.resign, () => input.ask("resign")),
    links: room &&
      seat && [
        button(text.offerAbort, offerAbort, { look: "quiet", disabled: match.offers.abort === seat }),
        button(text.leave, () => input.ask("leave"), { look: "quiet" }),
      ],
  };
}
