import { part } from "../part.js";

const minutesEach = (minutes: number): string => `${minutes} ${minutes === 1 ? "minute" : "minutes"} each`;

export const timeFieldText = part("time", {
  other: "Other",
  kind: "Kind of clock",
  kinds: { "byo-yomi": "Byo-yomi", clock: "Increment" },
  figures: { minutes: "Minutes", increment: "Seconds per move", periods: "Periods", seconds: "Seconds each" },
  outOfRange: (name: string, least: number, most: number): string =>
    `${name}: enter a whole number from ${least} to ${most}.`,
  clock: (minutes: number, seconds: number): string =>
    seconds === 0
      ? `${minutesEach(minutes)}, for the whole game.`
      : `${minutesEach(minutes)}, plus ${seconds} ${seconds === 1 ? "second" : "seconds"} for every move.`,
  byoYomi: (minutes: number, periods: number, seconds: number): string =>
    `${minutes ? `${minutesEach(minutes)}, then ` : ""}${periods} ${periods === 1 ? "period" : "periods"} of ${seconds} seconds. Move within a period, and you keep it.`,
  noClock: "Only ten minutes without a move loses.",
  correspondence: "A correspondence game: come back when it is your turn.",
  atOneDevice: "The clock starts with the first move, and stops while the game is not on the screen.",
});
