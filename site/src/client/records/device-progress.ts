// What a device keeps for whom. What a visitor or a guest does alone passes to whoever comes next, since that is how
// they log in. What a member has is put away when they leave, however they leave, and comes back with them alone.
import { isDeviceAchievement, type Achievement } from "../../api/achievements.js";
import {
  achievementsOfProgress,
  mergeProgress,
  NO_PROGRESS,
  PROGRESS_KINDS,
  PROGRESS_PER_REQUEST,
  type PlayerProgress,
} from "../../api/progress.js";

/** An account, or null for a visitor. */
export type Owner = { id: string; guest: boolean } | null;

export interface OwnProgress {
  progress: PlayerProgress;
  /** The solved steps of each lesson that is under way. They stay on the device. */
  lessonSteps: Record<number, number[]>;
}

export interface DeviceProgress extends OwnProgress {
  owner: Owner;
  /** By the id of a member who has left. The account may lack some of it. */
  putAway: Record<string, OwnProgress>;
}

export const NOTHING_OWN: OwnProgress = { progress: NO_PROGRESS, lessonSteps: {} };

/** The first release kept one progress for whoever was there, and the date on which each solution was shown. */
export function fromVersion1(
  progress: Partial<PlayerProgress>,
  revealed: Record<string, string>,
  owner: Owner,
): DeviceProgress {
  return {
    owner: owner && { id: owner.id, guest: owner.guest },
    progress: mergeProgress(NO_PROGRESS, { ...progress, revealed: Object.keys(revealed) }),
    lessonSteps: {},
    putAway: {},
  };
}

/** The member whose belongings are put away when `next` follows `owner`. */
export function leavingMember(owner: Owner, next: Owner): string | undefined {
  return owner && !owner.guest && owner.id !== next?.id ? owner.id : undefined;
}

function withoutOnlineAchievements(progress: PlayerProgress): PlayerProgress {
  return { ...progress, achievements: progress.achievements.filter(({ id }) => isDeviceAchievement(id)) };
}

export function handOver(device: DeviceProgress, next: Owner): DeviceProgress {
  const owner = next && { id: next.id, guest: next.guest };
  if (owner?.id === device.owner?.id) return { ...device, owner };
  const { progress, lessonSteps } = device;
  const leaving = leavingMember(device.owner, owner);
  const passed = leaving ? NOTHING_OWN : { progress: withoutOnlineAchievements(progress), lessonSteps };
  const { [owner?.id ?? ""]: back = NOTHING_OWN, ...putAway } = device.putAway;
  return {
    owner,
    progress: mergeProgress(back.progress, passed.progress),
    lessonSteps: { ...back.lessonSteps, ...passed.lessonSteps },
    putAway: leaving ? { ...putAway, [leaving]: { progress, lessonSteps } } : putAway,
  };
}

/** Adds to a progress, with the achievements that it then deserves. */
export function grow(
  progress: PlayerProgress,
  more: Partial<PlayerProgress>,
  won: Achievement[],
  now: number,
): PlayerProgress {
  const merged = mergeProgress(progress, more);
  const isNew = (id: Achievement): boolean => !merged.achievements.some((earned) => earned.id === id);
  const earned = [...won, ...achievementsOfProgress(merged)].filter(isNew);
  return mergeProgress(merged, { achievements: earned.map((id) => ({ id, at: now })) });
}

/** The site alone says what an account has earned online. */
export function withAccount(device: PlayerProgress, account: PlayerProgress, now: number): PlayerProgress {
  return grow(withoutOnlineAchievements(device), account, [], now);
}

/** The next part of what the device has and the account lacks, or nothing if that is all. */
export function missingFrom(account: PlayerProgress, device: PlayerProgress): PlayerProgress | undefined {
  const lacking = PROGRESS_KINDS.map((kind) => {
    const known = new Set<string | number>(account[kind]);
    return [kind, (device[kind] ?? []).filter((item) => !known.has(item)).slice(0, PROGRESS_PER_REQUEST)];
  });
  const achievements = withoutOnlineAchievements(device).achievements.filter(
    ({ id }) => !account.achievements.some((earned) => earned.id === id),
  );
  const missing = { ...Object.fromEntries(lacking), achievements } as PlayerProgress;
  return Object.values(missing).some((items) => items.length > 0) ? missing : undefined;
}
