import { ACHIEVEMENTS, type Achievement } from "../../api/achievements.js";
import type { PlayerProgress } from "../../api/progress.js";
import { session } from "../account/session.js";
import { askToKeepStorage } from "../keep-storage.js";
import { stored } from "../stored.js";
import {
  fromVersion1,
  grow,
  handOver,
  leavingMember,
  NOTHING_OWN,
  withAccount,
  type DeviceProgress,
} from "./device-progress.js";
import { reassignLocalGames } from "./local-games.js";

/** What the site awarded for a game that has just ended is news. What a log-in brings along is not. */
const NEWS_FOR_MS = 5 * 60_000;

const onDevice = stored<DeviceProgress | null>("progress", 2, null);
const version1 = {
  progress: stored<Partial<PlayerProgress>>("progress", 1, {}),
  revealed: stored<Record<string, string>>("revealed-puzzles", 1, {}),
  owner: session.player ?? null,
};
const celebrants = new Set<(achievements: Achievement[]) => void>();

function read(): DeviceProgress {
  return onDevice.get() ?? fromVersion1(version1.progress.get(), version1.revealed.get(), version1.owner);
}

/** Another tab may have changed the account, and not yet what goes with it. */
const current = (): DeviceProgress => handOver(read(), session.player ?? null);

function reassignRecords(from: string | undefined, to: string | undefined): void {
  void reassignLocalGames(from, to);
  void import("../board/drafts.js").then(({ reassignDrafts }) => reassignDrafts(from, to));
}

function write(change: Partial<DeviceProgress>): void {
  const [before, after] = [read(), { ...current(), ...change }];
  const leaving = leavingMember(before.owner, after.owner);
  if (leaving) reassignRecords(undefined, leaving);
  if (JSON.stringify(after) !== JSON.stringify(before)) onDevice.set(after);
}

session.subscribe(() => write({}));

function has({ achievements }: PlayerProgress, wanted: Achievement, since = 0): boolean {
  return achievements.some(({ id, at }) => id === wanted && at >= since);
}

function advance(after: PlayerProgress): void {
  const before = progress.current;
  write({ progress: after });
  const news = ACHIEVEMENTS.filter((id) => has(after, id, Date.now() - NEWS_FOR_MS) && !has(before, id));
  if (news.length > 0) for (const celebrate of celebrants) celebrate(news);
}

/**
 * Puzzles, daily puzzles, lessons and achievements of whoever is at the device. It works offline, and follows an
 * account to other devices by itself. Elements follow it with `watch(this, progress)`.
 */
export const progress = {
  get current(): PlayerProgress {
    return current().progress;
  },
  subscribe: onDevice.subscribe,
  add(more: Partial<PlayerProgress>): void {
    askToKeepStorage();
    advance(grow(progress.current, more, [], Date.now()));
  },
  award: (won: Achievement[]): void => advance(grow(progress.current, {}, won, Date.now())),
  /** Takes in what the site says that the account has. */
  merge: (account: PlayerProgress): void => advance(withAccount(progress.current, account, Date.now())),
  solvedSteps: (lesson: number): number[] => current().lessonSteps[lesson] ?? [],
  /** A finished lesson starts afresh when it is opened again. */
  recordStep(lesson: number, step: number, finished: boolean): void {
    const { [lesson]: steps = [], ...others } = current().lessonSteps;
    write({ lessonSteps: finished ? others : { ...others, [lesson]: [...new Set([...steps, step])] } });
    if (finished) progress.add({ lessons: [lesson] });
  },
  /** For an account that has just been deleted. Its local games and drafts stay on the device. */
  forget(playerId: string): void {
    const putAway = Object.entries(current().putAway).filter(([id]) => id !== playerId);
    write({ ...NOTHING_OWN, putAway: Object.fromEntries(putAway) });
    reassignRecords(playerId, undefined);
  },
  /** Calls back with achievements that have just been earned. */
  onEarned: (celebrate: (achievements: Achievement[]) => void): void => void celebrants.add(celebrate),
};
