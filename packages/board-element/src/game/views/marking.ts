import type { Point } from "@hinoki-go/rules";
import type { MatchEvent } from "@hinoki-go/rules/match";
import { objectionTo } from "../sources/objection.js";
import type { GameScene } from "./scene.js";

type Flip = MatchEvent & { type: "flipped" };

/** The latest flip of the marking that is open. */
export function lastFlip({ match, events }: GameScene): Flip | undefined {
  if (!match.marking) return undefined;
  const event = events.findLast(({ type }) => type === "flipped" || type === "marking-opened");
  return event?.type === "flipped" ? event : undefined;
}

/** The stones to point at: those that the computer disputes, or that the opponent has just flipped. */
export function disputedStones(scene: GameScene): Point[] {
  const objection = objectionTo(scene);
  if (objection) return [...objection.alive, ...objection.dead];
  const flip = lastFlip(scene);
  return scene.room && flip && flip.color !== scene.seat ? [...flip.dead, ...flip.alive] : [];
}
