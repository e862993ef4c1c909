// Once this module is loaded, the device's training follows the account.
import { keyOf, TRAINING_LIMITS, type TrainingEntry } from "../../api/training.js";
import { refreshSession, session } from "../account/session.js";
import { api, json } from "../requests/request.js";
import { training } from "./training.js";

/** Under the site's limit for a body. */
const BYTES_PER_REQUEST = 15_000;

/** What this page has heard of the account's log, so that it asks only for what is new. */
let heard = { player: "", last: 0, keys: new Set<string>() };

/** As many as fit into one request. Own puzzles go last, so that an account that is full of them still takes the rest. */
function nextRequest(missing: TrainingEntry[]): TrainingEntry[] {
  const others = missing.filter(({ type }) => type !== "own");
  let bytes = 0;
  return (others.length > 0 ? others : missing)
    .slice(0, TRAINING_LIMITS.entriesPerRequest)
    .filter((entry) => (bytes += new Blob([JSON.stringify(entry)]).size + 1) <= BYTES_PER_REQUEST);
}

async function exchange(): Promise<void> {
  while (session.player) {
    if (heard.player !== session.player.id) heard = { player: session.player.id, last: 0, keys: new Set() };
    const news = await json(api.training.$get({ query: { after: `${heard.last}` } }));
    // The cookie may be another account's than the device believes.
    if (news.player !== heard.player) return;
    if (session.player?.id !== heard.player) continue;
    heard.last = news.last;
    for (const entry of news.entries) heard.keys.add(keyOf(entry));
    if (news.entries.length > 0) training.add(news.entries);
    const entries = nextRequest(training.entries.filter((entry) => !heard.keys.has(keyOf(entry))));
    if (entries.length === 0) return;
    await api.training.$post({ json: { entries } });
    for (const entry of entries) heard.keys.add(keyOf(entry));
  }
}

const sessionKnown = refreshSession();
let running: Promise<void> | undefined;

/** Gives the account and the device all that either has. A failure is made up for the next time. */
export function syncTraining(): Promise<void> {
  const end = (): void => (running = undefined);
  return (running ??= sessionKnown.then(exchange).then(end, end));
}

const sync = (): void => void syncTraining();
training.subscribe(sync);
session.subscribe(sync);
addEventListener("online", sync);
document.addEventListener("visibilitychange", () => !document.hidden && sync());
sync();
