import { part } from "../part.js";

export const previewText = part("preview", {
  site: ["Hinoki: play Go", "Play Go against people or the computer, solve puzzles, and learn the game."],
  daily: ["Go puzzle of the day", "A new life-and-death problem every day. It answers every move you try."],
  puzzle: ["A Go puzzle", "A life-and-death problem that answers every move you try."],
  lesson: ["Learn Go: lesson", "A short lesson, with tasks to try on the board."],
  game: ["A game of Go", "Watch the game live, or replay it."],
  study: ["A Go study", "Follow the board live, or look through the moves and variations yourself."],
  board: ["A Go record", "Step through the moves on the board."],
  review: ["Review of a Go game", "The winning chance move by move, and the three moves that cost the most."],
});

export const cardText = part("card", { black: "Black", white: "White", toPlay: "to play" });

export const noScriptText = part("noScript", { notice: "Hinoki needs JavaScript." });

export const pushText = part("push", {
  turn: (name: string) => ["Your turn", `Your game with ${name} is waiting for you.`],
  challenge: (name: string) => ["A challenge", `${name} proposes a correspondence game.`],
  "undo-offered": (name: string) => ["A request", `${name} asks to take back a move.`],
  "abort-offered": (name: string) => ["An offer", `${name} offers to abort your game.`],
  "rematch-offered": (name: string) => ["A rematch?", `${name} offers a rematch.`],
  "rematch-declined": (name: string) => ["No rematch", `${name} has declined the rematch.`],
  "called-off": (name: string) => ["No game this time", `${name} has called the game off.`],
  expired: (name: string) => ["No game this time", `The challenge between you and ${name} has lapsed.`],
  ended: (name: string) => ["Game over", `Your game with ${name} has ended.`],
  deleted: "Deleted account",
});

/** What the bridge says in a game's chat. */
export const botText = part("bot", {
  terms: (sizes: string, handicap: number, seconds: number): string =>
    `I play friendly live games on ${sizes}, with a handicap of up to ${handicap} and at least ${seconds} s for a move. These terms would suit me.`,
  busy: "Sorry, I have begun another game. Please try again later.",
  resumes: "We disagree about the dead stones. Let us play on.",
  resigns: {
    crashed: "Sorry, my program has crashed, and a restart did not help. I resign.",
    hung: "Sorry, my program does not answer. I resign.",
    illegal: "Sorry, my program insists on an illegal move. I resign.",
    refused: "Sorry, my program cannot follow this game. I resign.",
  },
});
