import { part } from "../part.js";

export const shellText = part("shell", {
  skip: "Skip to the content",
  menu: "Menu",
  computer: "Computer",
  lobby: "Lobby",
  puzzles: "Puzzles",
  learn: "Learn Go",
  games: "My games",
  board: "Board",
  review: "Review",
  rules: "Rules",
  leaderboard: "Leaderboard",
  share: "Embed",
  together: "Two at one device",
  notFound: "No such page",
  notFoundHelp: "There is nothing at this address. The link may be mistyped, or cut short.",
  notLoaded: "This page did not load",
  notLoadedHelp: "You may be offline, or the site has just been updated. Your games are safe.",
  reload: "Load it again",
  home: "To the start page",
});
