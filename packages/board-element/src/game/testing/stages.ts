import type { Command } from "@hinoki-go/rules/match";
import type { StagedMatch } from "./staged-game.js";

const OPENING = "E5 C4 G4 D6 E6 D7 E7 D8 D3 F8 G7 C3 C2 B2 D2 D4 E8 E4 D5 C5";
const MIDDLE = `${OPENING} B3 E9 B1 F5 G6 A2 A3 F3 G3 F2 F4 E3 B6 B4 C6 C7 A1 B7 A5 A4 G2 D1 E2 A2 F1 B2 E1 G8`;
/** A whole 9×9 game that White wins by 19.5 once `DEAD` is taken off. Black passed first. */
export const WHOLE_GAME = `${MIDDLE} H8 J8 D9 F9 F7 C9 H9 C1 B1 D9 G9 H7 H6 J7 J6 J9 pass A1 A3 C1 pass pass`;
export const DEAD = ["A3", "A5", "B6", "C6", "F5"];
const LARGE =
  "Q16 D4 Q3 D16 R5 R14 O17 Q10 C14 F17 C17 C16 B16 B15 B17 C15 D17 E17 C6 F3 D10 L17 R15 Q14 C3 C4 B4";

const computer = { color: "white", level: "medium" } as const;
const proposed: Command[] = [{ type: "stand-in", dead: DEAD }];
const bothProposed: Command[] = (["black", "white"] as const).map((color) => ({
  type: "propose",
  color,
  dead: DEAD,
}));
const counted: Command[] = (["black", "white"] as const).map((color) => ({
  type: "confirm",
  color,
  dead: DEAD,
}));
const rated = { kind: "rated", stake: 50 } as const;
const byoYomi = { type: "byo-yomi", minutes: 10, periods: 5, seconds: 30 } as const;
const chat = [
  { from: { id: "w", name: "Momiji" }, text: "Have a good game!", at: 0 },
  { from: { id: "b", name: "Kaede" }, text: "You too.", at: 1 },
];
const passing = { ...computer, remark: { move: 70, lead: 19.2, chance: 0.99 } };

/** Each state of the element, by name. */
export const STAGES = {
  start: { computer },
  playing: { computer, moves: MIDDLE },
  thinking: { computer: { ...computer, level: "strong", progress: 0.6 }, terms: { size: 19 }, moves: LARGE },
  engineFailed: { computer, moves: "E5", engineFailed: true },
  marking: { computer: passing, moves: WHOLE_GAME, then: proposed },
  objection: {
    computer,
    moves: WHOLE_GAME,
    then: [
      ...proposed,
      { type: "mark", color: "black", dead: ["F5"] },
      { type: "confirm", color: "black", dead: ["F5"] },
    ],
  },
  resumed: { computer, moves: WHOLE_GAME, then: [...proposed, { type: "resume", color: "black" }] },
  counted: { computer, moves: WHOLE_GAME, then: [...proposed, ...counted] },
  resigned: {
    computer: { ...computer, remark: { move: 49, lead: -14, chance: 0.02 } },
    moves: MIDDLE,
    then: [{ type: "resign", color: "white" }],
  },
  togetherMarking: { seats: ["black", "white"], moves: WHOLE_GAME, then: proposed },
  rated: { room: { chat }, terms: rated, moves: MIDDLE, ago: 83_000 },
  lowTime: { room: { chat }, terms: rated, ago: 575_000 },
  byoYomi: { room: { chat }, terms: { time: byoYomi }, moves: OPENING, ago: 665_000 },
  undoOffered: { room: { chat }, moves: OPENING, then: [{ type: "offer", color: "white", offer: "undo" }] },
  opponentAway: {
    room: { chat },
    moves: "E5",
    then: [{ type: "presence", color: "white", connected: false }],
    ago: 9000,
  },
  reconnecting: { room: { chat, connected: false }, moves: OPENING },
  onlineMarking: {
    room: { chat },
    terms: rated,
    moves: WHOLE_GAME,
    then: [...bothProposed, { type: "flip", color: "white", point: "G7" }],
    ago: 20_000,
  },
  correspondence: {
    room: { chat: [] },
    terms: { time: { type: "correspondence", days: 3 } },
    moves: OPENING,
    ago: 4e6,
  },
  rematch: {
    room: { chat, rematch: { offeredBy: "white" } },
    terms: rated,
    moves: WHOLE_GAME,
    then: [...bothProposed, ...counted],
  },
  watching: { room: {}, seats: [], terms: { ...rated, size: 19 }, moves: LARGE, ago: 12_000 },
} satisfies Record<string, StagedMatch>;
