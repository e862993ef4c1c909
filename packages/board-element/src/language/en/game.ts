import type { Level } from "@hinoki-go/engine";
import type { Color } from "@hinoki-go/rules";
import type { GameFault } from "../../game/sources/source.js";
import { part } from "../part.js";

export const points = (count: number): string => `${count} ${count === 1 ? "point" : "points"}`;

export const gameText = part("game", {
  locale: "en",
  colors: { black: "Black", white: "White" } satisfies Record<Color, string>,
  levels: { beginner: "Beginner", easy: "Easy", medium: "Medium", strong: "Strong" } satisfies Record<
    Level,
    string
  >,
  you: "You",
  computer: "Computer",
  theComputer: "The computer",
  komi: (komi: number): string => `komi ${komi}`,
  handicap: (stones: number): string => `handicap ${stones}`,
  captured: (stones: number): string => `${stones} captured`,
  loading: "Loading the game…",

  yourTurn: "Your turn",
  toPlay: (name: string): string => `${name} to play`,
  thinking: "The computer is thinking…",
  thinkingBar: "Thinking",
  passed: (name: string): string => `${name} passed.`,
  youPassed: "You passed.",
  undone: (moves: number): string =>
    moves === 1 ? "One move was taken back." : `${moves} moves were taken back.`,
  movesLeft: (moves: number): string =>
    `Moves left until the count, with no Resume: ${moves}. Capture dead stones now.`,
  engineFailed: "The computer could not be started. Your game is kept.",
  retry: "Try again",

  showTerritory: "Show territory",
  estimating: "Estimating…",
  roughEstimate: "This is only a rough guess: part of the engine could not be loaded.",
  noEstimate: "The estimate is not available.",
  estimate: (name: string, lead: number): string =>
    lead ? `${name} leads by about ${points(lead)}.` : "The score is about even.",
  chance: (name: string, percent: number): string => `Chance of winning: ${name} ${percent}%.`,
  enclosed: (black: number, white: number): string =>
    `Enclosed territory: Black ${black}, White ${white}. A rated game has no estimate.`,

  moves: "Moves",
  passInList: "Pass",
  noMoves: "No moves yet",
  steps: { first: "To the start", previous: "Previous move", next: "Next move", last: "Latest move" },
  lookingBack: (shown: number, all: number): string => `Move ${shown} of ${all}`,
  backToGame: "Back to the game",

  proposing: "Looking for dead stones…",
  marking: "Which stones are dead?",
  markingWatched: "The players mark the dead stones",
  flipped: (stones: number, point: string, dead: boolean): string =>
    `${stones === 1 ? `The stone at ${point} is` : `The ${stones} stones at ${point} are`} marked ${dead ? "dead" : "alive"}.`,
  confirmed: (name: string): string => `${name} has pressed Count.`,
  waiting: (name: string): string => `${name} is checking the marking`,
  strictWatched: "Play was resumed. Without agreement, every stone on the board will live.",
  strictNow: "Without agreement the count is strict: every stone on the board lives.",
  noAgreement: "Without agreement",
  within: "in",
  objects: "The computer objects",

  score: { stones: "Stones", territory: "Territory", komi: "Komi", total: "Total", title: "Score" },
  leads: (name: string, margin: number): string => `${name} leads by ${points(margin)}.`,
  wouldWin: (name: string, margin: number): string => `${name} wins by ${points(margin)}.`,
  even: "The score is even.",

  youWin: "You win",
  wins: (name: string): string => `${name} wins`,
  draw: "A draw",
  aborted: "Game aborted",
  noResult: "Both agreed to end it with no result.",
  stakesBack: "The stakes go back.",
  byPoints: (margin: number): string => `By ${points(margin)}.`,
  lost: {
    resignation: (name?: string): string => `${name ?? "You"} resigned.`,
    time: (name?: string): string => `${name ?? "You"} ran out of time.`,
    left: (name?: string): string => `${name ?? "You"} left the game.`,
  },
  basis: {
    agreed: "",
    fallback: "There was no agreement, so the stones that both devices called dead were taken off.",
    strict: "The count was strict: every stone on the board lived.",
  },
  tooShort: "The game was too short to count: no points, Elo or Taler move.",
  review: "Review",
  newGame: "New game",
  download: "Download SGF",

  kinds: { rated: "Rated", friendly: "Friendly", local: "" },
  noClock: "no clock",
  daysPerMove: (days: number): string => (days === 1 ? "1 day per move" : `${days} days per move`),
  stake: (taler: number): string => `${taler} Taler`,
  longTime: (days: number, hours: number, minutes: number): string =>
    days ? `${days} d ${hours} h` : `${hours} h ${minutes} min`,
  timeOf: (name: string): string => `Time: ${name}`,
  secondsLeft: (seconds: number): string => `${seconds} seconds left.`,
  periods: (periods: number, seconds: number): string =>
    `${periods} ${periods === 1 ? "period" : "periods"} of ${seconds} seconds`,
  periodsLeft: (periods: number): string =>
    `Byo-yomi: ${periods === 1 ? "last period" : `${periods} periods left`}.`,
  reconnecting: "The connection is lost. Reconnecting…",
  away: "disconnected",
  isAway: (name: string): string => `${name} is disconnected.`,
  leavesIn: (name: string): string => `${name} loses unless back in`,

  offered: {
    undo: (name: string): string => `${name} asks to take back a move.`,
    abort: (name: string): string => `${name} offers to abort the game, with no result.`,
  },
  youOffered: { undo: "You asked to take back your move.", abort: "You offered to abort the game." },
  failedOffer: {
    declined: {
      undo: (name: string): string => `${name} has declined the undo.`,
      abort: (name: string): string => `${name} has declined to abort the game.`,
    },
    passedOver: {
      undo: (name: string): string => `${name} has played on, so no move is taken back.`,
      abort: (name: string): string => `${name} has played on, so the game is not aborted.`,
    },
    withdrawn: {
      undo: (name: string): string => `${name} no longer asks to take back a move.`,
      abort: (name: string): string => `${name} no longer offers to abort the game.`,
    },
  },
  accept: "Accept",
  decline: "Decline",
  withdraw: "Withdraw",

  trying: "You are trying moves for both sides. Nobody else sees them.",
  takeBack: "Take back",

  rematch: "Rematch",
  rematchOffered: (name: string): string => `${name} offers a rematch.`,
  youOfferedRematch: "You offered a rematch.",
  deletedAccount: "Deleted account",
  toRematch: "To the rematch",

  problems: {
    "bad-size": "The size must be a whole number from 5 to 19.",
    "bad-opponent":
      "The opponent must be beginner, easy, medium or strong, or one of the engine's ranks, such as 12k.",
    "bad-color": "The color must be black or white.",
    "bad-handicap": "The handicap must be 0, or 2 to 9 stones (fewer on small boards: 5 on 9×9).",
    "bad-komi": "Komi must be in whole or half points, 150 at most.",
    "bad-time":
      "The time must be like 10+5 (minutes, increment) or 10+5x30 (minutes, periods, seconds), for two people.",
    "bad-address": "This is not the address of a game. It should end in /game/ and an ID.",
    "not-loaded": "The game could not be loaded. Check the connection and reload the page.",
    unreadable: "This game is damaged and cannot be shown.",
    newer: "This game comes from a newer version. Reload the page to see it.",
    "not-found": "There is no game at this address.",
    "not-started": "This game has not begun yet.",
    "no-featured": "No game has been played yet. The first will appear here.",
    unreachable: "The site with this game cannot be reached. Trying again…",
  } satisfies Record<GameFault, string>,
  notLoaded: "That could not be loaded. Check the connection.",
  refused: "That is not possible now.",
});

export type GameText = typeof gameText.english;
