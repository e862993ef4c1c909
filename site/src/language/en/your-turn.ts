import { part } from "../part.js";

export const liveGameText = part("liveGame", {
  running: "Your game is still running",
  clock: "Two minutes away on your turn loses it, and your clock keeps going.",
  noClock: "Ten minutes without a move loses it.",
  stay: "Stay in the game",
  go: "Go anyway",
  back: "Back to the game",
  seeking: "Looking for an opponent…",
  stop: "Stop",
  posted: "Your challenge is open…",
  withdraw: "Withdraw",
  found: "Opponent found",
  toSetUp: "To the game",
  settingUp: (name: string) => `Your game with ${name} is not agreed yet`,
  backToSetUp: "Back to the set-up",
});

export const pushSwitchText = part("pushSwitch", {
  label: "Notify me on this device when it is my turn",
  denied: "Notifications are blocked for this site. You can allow them in the browser’s settings.",
  unsupported:
    "This browser cannot show notifications here. On an iPhone, add the site to the home screen first.",
});

export const yourTurnBadgeText = part("yourTurnBadge", { yourTurn: "Your turn", news: "News" });

export const yourTurnListText = part("yourTurnList", {
  yourTurn: "Your turn",
  running: "Your open games",
  news: "News of your games",
  states: {
    live: "Live: back to the game",
    "live-set-up": "Live: back to the set-up",
    challenged: "Challenges you",
    challenging: "Has not answered yet",
    "your-turn": "Your turn",
    "their-turn": "Opponent’s turn",
    "undo-offered": "Asks to take back a move",
    "abort-offered": "Offers to abort the game",
    "rematch-offered": "Offers a rematch",
    "rematch-declined": "Has declined the rematch",
    "called-off": "Has declined the game",
    expired: "Nobody answered in time",
    ended: "The game has ended",
  },
  moves: (count: number) => (count === 1 ? "1 move" : `${count} moves`),
  left: (time: string) => `${time} left`,
});
