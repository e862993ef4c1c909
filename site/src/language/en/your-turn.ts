import { part } from "../part.js";

export const liveGameText = part("liveGame", {
  running: "Your game is still running",
  clock: "Two minutes away on your turn loses it, and your clock keeps going.",
  noClock: "Ten minutes without a move loses it.",
  stay: "Stay in the game",
  go: "Go anyway",
  back: "Back to the game",
});

export const pushSwitchText = part("pushSwitch", {
  label: "Notify me on this device when it is my turn",
  denied: "Notifications are blocked for this site. You can allow them in the browser’s settings.",
  unsupported:
    "This browser cannot show notifications here. On an iPhone, add the site to the home screen first.",
});

export const yourTurnBadgeText = part("yourTurnBadge", { label: "Your turn" });

export const yourTurnListText = part("yourTurnList", {
  yourTurn: "Your turn",
  running: "Your open games",
  live: "Live: back to the game",
  challenged: "Challenges you",
  challenging: "Has not answered yet",
  theirTurn: "Opponent’s turn",
  moves: (count: number) => (count === 1 ? "1 move" : `${count} moves`),
  left: (time: string) => `${time} left`,
});
