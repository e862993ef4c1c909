import type { HintIdea } from "../../exercise/hint.js";
import { part } from "../part.js";

export const exerciseText = part("exercise", {
  hint: "Hint",
  where: "Show where",
  thinking: "Looking for a hint…",
  ideas: {
    atari: "The idea is an atari: take away all liberties but one, from the right side.",
    "double atari": "The idea is a double atari: one move that threatens two chains at once.",
    ladder: "The idea is a ladder: atari after atari, until there is nowhere left to run.",
    net: "The idea is a net: shut the stones in without giving atari.",
    snapback: "The idea is a snapback: give up one stone, and take back more.",
    "capturing race": "It is a capturing race: count the liberties of both sides.",
    "under the stones":
      "The idea is to play under the stones: let some be captured, and play where they stood.",
    seki: "The idea is a seki: life without two eyes.",
    "throw-in": "The idea is a throw-in: at some point you give up a stone.",
    "shortage of liberties":
      "The idea is a shortage of liberties: some stones will be too short of them to connect.",
    "false eye": "The idea is a false eye: one that looks like an eye, and has to be filled.",
    "vital point": "The idea is the vital point: where would your opponent like to play?",
    "eye space": "The idea is the eye space: look at its border, not at its middle.",
    reading: "Ask where your opponent would play if you passed.",
    capture: "You can capture something.",
    rescue: "Stones of yours are in atari.",
    threat: "You can put stones in atari.",
    connection: "Stones of yours can be connected.",
    nearby: "A better move lies close to the one that you played.",
    elsewhere: "Look away from the move that you played.",
    "play on": "There is still something to gain on the board.",
  } satisfies Record<HintIdea, string>,
  area: (points: string): string => `Look at the circled points: ${points}.`,
  mistake: {
    prompt: (point: string): string =>
      `In your game you played ${point}, marked with a cross. Find a better move.`,
    promptAfterPass: "In your game you passed here. Find a better move.",
    repeated: "That is the move from your game.",
    failed: "The review found a better move.",
  },
  broken: "This puzzle’s position cannot be set up.",
});

export type ExerciseText = typeof exerciseText.english;
