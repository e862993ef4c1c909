import type { Level } from "@hinoki-go/engine";
import { part } from "../part.js";

export const playText = part("play", {
  computer: "Play the computer",
  together: "Two at one device",
  togetherLead: "Take turns on this screen. Black begins.",
  otherMode: { computer: "Or play a friend on this device", together: "Or play the computer" },
  level: "Level",
  levelHints: {
    beginner: "For your first games",
    easy: "Knows the basics",
    medium: "Punishes mistakes",
    strong: "Plays its best",
  } satisfies Record<Level, string>,
  record: (wins: number, losses: number): string => `${wins} won · ${losses} lost`,
  board: "Board",
  color: "Your colour",
  colors: { black: "Black", white: "White" },
  handicap: "Handicap",
  komi: "Komi",
  noHandicap: "None",
  evenGame: "Black moves first. White gets 7.5 points of komi.",
  handicapGame: (stones: number): string =>
    `Black starts with ${stones} stones. White moves first, with komi 0.5.`,
  preview: "The board at the start",
  start: "Start game",
  unfinished: "You have an unfinished game. Starting a new one replaces it.",
  goOn: "Continue that game",
  newGame: "New game",
  notSaved: "This game could not be added to My games. Download its SGF to keep it.",

  replay: "Game on this device",
  noSuchGame: "This game is not on this device.",
  myGames: "My games",

  game: "Online game",
  versus: (black: string, white: string): string => `${black} vs ${white}`,
  share: "Share",
  edit: "Edit",
  lobby: "To the lobby",
  mute: (name: string): string => `Mute ${name}`,
  unmute: (name: string): string => `Unmute ${name}`,
  missing: "There is no game at this address.",
  unreachable: "The site cannot be reached. Trying again…",
  gains: { title: "What the game changed", points: "Points", elo: "Elo", taler: "Taler" },
});
