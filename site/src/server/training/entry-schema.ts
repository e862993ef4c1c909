import { isPoint, Position } from "@hinoki-go/rules";
import * as v from "valibot";
import { NEW_PLAYER, RATING_RANGE } from "../../api/puzzle-rating.js";
import { TRAINING_LIMITS, TRY_RESULTS, type Own, type TrainingEntry } from "../../api/training.js";

const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const text = (max: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(max));
const like = (pattern: RegExp): v.GenericSchema<string> => v.pipe(v.string(), v.regex(pattern));
const points = (min: number, max: number): v.GenericSchema<string[]> =>
  v.pipe(v.array(text(4)), v.minLength(min), v.maxLength(max));

const Time = between(0, Date.UTC(9999, 0));
const OwnId = like(/^[a-z\d]{1,16}$/);
const Rating = between(0, RATING_RANGE.max);

const position = {
  id: OwnId,
  diagram: text(800),
  toPlay: v.picklist(["black", "white"]),
  move: between(1, 100_000),
  played: text(4),
};

/** Whether the player's other devices can set it up. */
function isWhole({ puzzle, position }: Own): boolean {
  const moves =
    position.kind === "mistake"
      ? [...position.accepted, ...position.line, ...position.punishment]
      : position.region;
  try {
    const board = Position.fromDiagram(position.diagram);
    return (
      puzzle === position.id &&
      [position.played, ...moves].every((point) => point === "pass" || isPoint(point, board)) &&
      (position.kind === "mistake" || !!board.at(position.target))
    );
  } catch {
    return false;
  }
}

export const Entry: v.GenericSchema<TrainingEntry> = v.pipe(
  v.variant("type", [
    v.object({
      type: v.literal("try"),
      puzzle: like(/^[a-z\d-]{1,16}$/),
      at: Time,
      result: v.picklist(TRY_RESULTS),
      first: v.optional(
        v.object({ puzzle: Rating, player: Rating, deviation: between(1, NEW_PLAYER.deviation) }),
      ),
    }),
    v.object({
      type: v.literal("own"),
      puzzle: OwnId,
      at: Time,
      position: v.variant("kind", [
        v.object({
          kind: v.literal("mistake"),
          ...position,
          accepted: points(1, 361),
          line: points(0, 50),
          punishment: points(0, 50),
        }),
        v.object({
          kind: v.literal("life-and-death"),
          ...position,
          goal: v.picklist(["kill", "live"]),
          target: text(4),
          region: points(1, 361),
        }),
      ]),
      game: v.object({
        black: text(TRAINING_LIMITS.nameLength),
        white: text(TRAINING_LIMITS.nameLength),
        date: like(/^\d{4}-\d\d-\d\d$/),
        path: v.optional(like(/^\/review\?(game|local)=[\w-]{1,64}$/)),
        sgf: v.optional(text(TRAINING_LIMITS.sgfLength)),
      }),
    }),
    v.object({ type: v.literal("drop"), puzzle: OwnId }),
  ]),
  v.check((entry) => entry.type !== "own" || isWhole(entry)),
);
