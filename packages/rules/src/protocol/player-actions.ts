import * as v from "valibot";
import { WholeNumber } from "./fields.js";

const Point = v.pipe(v.string(), v.regex(/^[A-Z]\d\d?$/, 'A point is written like "D4".'));
const Dead = v.pipe(v.array(Point), v.maxLength(361));

/** What a player may ask for in any match. */
export const PLAYER_ACTIONS = [
  v.object({
    type: v.literal("play"),
    point: v.union([v.literal("pass"), Point]),
    /** The number of moves that the sender saw. If there are more or fewer by now, the move is refused. */
    after: v.optional(WholeNumber),
    /** Milliseconds that the player had the turn on screen. The rest, up to half a second, is not charged. */
    thought: v.optional(v.pipe(v.number(), v.minValue(0))),
  }),
  v.object({ type: v.picklist(["resign", "leave", "resume"]) }),
  v.object({ type: v.picklist(["offer", "accept", "decline"]), offer: v.picklist(["undo", "abort"]) }),
  /** The dead stones, as this player's device sees them. */
  v.object({ type: v.literal("propose"), dead: Dead }),
  v.object({ type: v.literal("flip"), point: Point }),
  /** Count. `dead` is the marking that the sender saw. */
  v.object({ type: v.literal("confirm"), dead: Dead }),
] as const;
export type PlayerAction = v.InferOutput<(typeof PLAYER_ACTIONS)[number]>;
