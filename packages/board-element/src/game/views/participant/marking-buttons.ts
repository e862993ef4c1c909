import type { Color } from "@hinoki-go/rules";
import { canResume } from "@hinoki-go/rules/match";
import { html, nothing, type TemplateResult } from "lit";
import { objectionTo } from "../../sources/objection.js";
import { button } from "../button.js";
import { lastFlip } from "../marking.js";
import type { ParticipantScene } from "../scene.js";

/** A press this soon after the opponent's flip was aimed at the marking before it. */
const TIME_TO_NOTICE_MS = 1500;

function countButton(scene: ParticipantScene, color: Color): TemplateResult {
  const { match, room, seat, now, input, history, text } = scene;
  const { dead = [], confirmed } = match.marking ?? {};
  const flip = lastFlip(scene);
  const isFresh = !!room && !!flip && flip.color !== seat && now - flip.at < TIME_TO_NOTICE_MS;
  return button(
    seat ? text.count : html`<i class="chip ${color}"></i>${text.count}`,
    () => input.send({ type: "confirm", color, dead }),
    {
      look: "primary",
      disabled: confirmed?.[color] || isFresh || !history.isPresent,
      name: seat ? undefined : text.countAs(text.colors[color]),
    },
  );
}

/** What a player can do with the marking: count it, resume, or give way to the computer. */
export function markingButtons(scene: ParticipantScene): TemplateResult | typeof nothing {
  const { match, seat, seats, room, input, text } = scene;
  const proposal = match.marking?.fallback;
  if (!proposal || seats.length === 0) return nothing;
  const objection = objectionTo(scene);
  const takeProposal = (): void => {
    input.send({ type: "mark", dead: proposal });
    input.send({ type: "confirm", dead: proposal });
  };
  const resume = canResume(match) && button(text.resume, () => input.send({ type: "resume" }));
  const strict = !room && (objection || !seat) && button(text.strictCount, () => input.ask("strict"));
  const otherwise = resume || strict || nothing;
  // The proposal does not take Count's place, where a double click would accept it unread.
  const buttons = objection
    ? [otherwise, button(text.takeProposal, takeProposal, { look: "primary" })]
    : [...seats.map((color) => countButton(scene, color)), otherwise];
  return html`<div class="answers">${buttons}</div>`;
}
