import { part } from "../part.js";

export const liveText = part("live", {
  live: "Live",
  lost: "Reconnecting…",
  wandering: "On your own",
  rejoin: "Back to live",
  pointed: "pointed at",
  failures: {
    "bad-address": "This is not the address of a study. It should end in /study/ and an ID.",
    "not-found": "There is no study at this address.",
    unreachable: "The site with this study cannot be reached. Trying again…",
  },
});

export type LiveText = typeof liveText.english;
