import type { Point } from "@hinoki-go/rules";
import type { GameState } from "./source.js";

/** Where a marking costs the computer something that its own proposal does not. */
export interface Objection {
  /** Its own stones that are marked dead, and that it believes alive. */
  alive: Point[];
  /** The player's stones that are left standing, and that it believes dead. */
  dead: Point[];
}

/** What the computer has against the marking that the player has confirmed, if anything. */
export function objectionTo({
  match: { marking, game },
  computer,
  seats: [seat],
}: GameState): Objection | undefined {
  const proposal = marking?.fallback;
  if (!computer || !proposal || !seat || !marking.confirmed[seat]) return undefined;
  const isOwn = (point: Point): boolean => game.position.at(point) === computer.color;
  const alive = marking.dead.filter((point) => isOwn(point) && !proposal.includes(point));
  const dead = proposal.filter((point) => !isOwn(point) && !marking.dead.includes(point));
  return alive.length + dead.length > 0 ? { alive, dead } : undefined;
}
