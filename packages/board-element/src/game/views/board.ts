import type { Color, Point } from "@hinoki-go/rules";
import { stillStanding } from "@hinoki-go/rules/match";
import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { deadStonesOf, scoreOf } from "./count.js";
import { disputedStones } from "./marking.js";
import type { GameScene } from "./scene.js";

function ownedBy({ black, white }: Record<Color, Point[]>): Record<Point, number> {
  return Object.fromEntries([...black.map((point) => [point, 1]), ...white.map((point) => [point, -1])]);
}

function ownership(
  { match, territory: { finding } }: GameScene,
  dead: Point[] | undefined,
): Record<Point, number> | undefined {
  if (dead) return ownedBy(scoreOf(match.game, dead).territory);
  if (finding?.kind === "enclosed") return ownedBy(finding.territory);
  return finding?.kind === "estimate" ? finding.estimate.ownership : undefined;
}

function pointedAt(scene: GameScene): Point[] {
  const { match, input, history } = scene;
  if (!history.isPresent) return [];
  return input.question === "pass" ? stillStanding(match, match.game.toPlay) : disputedStones(scene);
}

export function boardView(scene: GameScene): TemplateResult {
  const { match, seat, seats, history, input, territory } = scene;
  const { shown, isPresent, isTrying } = history;
  const dead = isPresent ? deadStonesOf(match) : undefined;
  const acts = isPresent && seats.length > 0 && !match.result;
  const marks = pointedAt(scene);
  const choose = (event: CustomEvent<{ point: Point }>): void => {
    // A chosen point is not yet a move: the element reports those itself.
    event.stopPropagation();
    input.choose(event.detail.point);
  };
  return html`<go-board
    part="board"
    stepping
    .game=${guard([shown], () => shown)}
    .dead=${guard([dead], () => dead)}
    .ownership=${guard([dead, territory.finding], () => ownership(scene, dead))}
    .marks=${guard([marks.join()], () => marks.map((point) => ({ point, type: "triangle" as const })))}
    .pending=${guard([isPresent && input.pending], () => (isPresent ? input.pending : undefined))}
    ?interactive=${acts || isTrying}
    ?marking=${acts && (!!match.marking || (!!seat && seat !== match.game.toPlay))}
    @go-move=${choose}
  ></go-board>`;
}
