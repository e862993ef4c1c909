import { type Achievement, ACHIEVEMENTS } from "../../api/achievements.js";
import { PROVISIONAL_GAMES } from "../../api/rank.js";
import { part } from "../part.js";

type AchievementWords = Record<Achievement, [title: string, condition: string]>;

export const achievementsText = part<"achievements", AchievementWords>("achievements", {
  "all-lessons": ["Schooled", "Finish all seven lessons"],
  "first-puzzle": ["Vital point", "Solve a puzzle"],
  "puzzles-50": ["Sharp eye", "Solve 50 puzzles"],
  "daily-7": ["A week of puzzles", "Solve seven daily puzzles in a row"],
  "daily-30": ["A month of puzzles", "Solve 30 daily puzzles in a row"],
  "beat-beginner": ["First steps", "Beat Beginner"],
  "beat-easy": ["Getting the hang", "Beat Easy"],
  "beat-medium": ["Club player", "Beat Medium"],
  "strong-9": ["Beat Strong on 9×9", "In an even game"],
  "strong-13": ["Beat Strong on 13×13", "In an even game"],
  "strong-19": ["Beat Strong on 19×19", "In an even game"],
  "handicap-win": ["Win with handicap", "Win a handicap game"],
  "half-point": ["By a hair", "Win by half a point"],
  "big-capture": ["Dragon slayer", "Take ten stones at once, and win"],
  "online-win": ["Out in the world", "Win a game online"],
  "correspondence-win": ["Patience", "Win a correspondence game"],
  "giant-killer": ["Giant killer", "Beat someone 300 Elo above you"],
  "high-stakes": ["High stakes", "Win a stake of 100 Taler or more"],
  "streak-5": ["On a roll", "Win five rated games in a row"],
  "rated-10": ["Ranked", "Play ten rated games"],
  "rated-100": ["Regular", "Play 100 rated games"],
  dan: ["Dan", "Win a game with a settled dan rank"],
});

export const achievementToastText = part("achievementToast", { heading: "New achievement" });

export const achievementsCardText = part("achievementsCard", {
  heading: "Achievements",
  count: (earned: number) => `${earned} of ${ACHIEVEMENTS.length}`,
  earned: (date: string) => `Earned on ${date}`,
  unearned: "Not earned yet",
  rule: "A win counts from ten moves on, and only without Undo.",
});

export const eloChartText = part("eloChart", {
  name: "Elo after each rated game",
  start: "Start",
  game: (number: number) => `Game ${number}`,
});

export const rankText = part("rank", { kyu: "kyu", dan: "dan" });

export const leaderboardPageText = part("leaderboardPage", {
  title: "Leaderboard",
  lead: "Ten rated games bring you onto the list.",
  toGo: (games: number) => `You need ${games} more.`,
  order: "Ordered by",
  place: "No.",
  player: "Player",
  elo: "Elo",
  points: "Points",
  taler: "Taler",
  ratedGames: "Games",
  empty: "Nobody has ten rated games yet. The first place is free.",
  play: "Play online",
});

export const playerNameText = part("playerName", { deleted: "Deleted account" });

export const playerPageText = part("playerPage", {
  since: (month: string) => `Here since ${month}`,
  guestSince: (month: string) => `A guest since ${month}`,
  challenge: "Challenge",
  mute: ["Mute", "Unmute"],
  block: ["Block", "Unblock"],
  own: "This is how others see you.",
  nobody: "No such player",
  nobodyHelp: "Nobody here has this name. Perhaps a guest has chosen a new one, or the account was deleted.",
  leaderboard: "To the leaderboard",
});

export const standingCardText = part("standingCard", {
  heading: "Rank and rating",
  points: "Points",
  place: (place: string) => `No. ${place} on the leaderboard`,
  provisional: (games: number) => `Provisional: ${games} of ${PROVISIONAL_GAMES} rated games`,
  noChart: "The Elo chart begins with the first rated game.",
});

export const statisticsCardText = part("statisticsCard", {
  heading: "Statistics",
  online: "Online",
  computer: "Computer",
  won: "Won",
  lost: "Lost",
  share: "Share of wins",
  all: "All games",
  rated: "Rated",
  black: "As Black",
  white: "As White",
});
