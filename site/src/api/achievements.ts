/** Earned on the player's device, where the computer plays and puzzles are solved. The site takes its word. */
export const DEVICE_ACHIEVEMENTS = [
  "all-lessons",
  "first-puzzle",
  "puzzles-50",
  "daily-7",
  "daily-30",
  "beat-beginner",
  "beat-easy",
  "beat-medium",
  "strong-9",
  "strong-13",
  "strong-19",
  "handicap-win",
  "half-point",
  "big-capture",
] as const;

/** Only the site awards these, as it settles a game. */
const ONLINE_ACHIEVEMENTS = [
  "online-win",
  "correspondence-win",
  "giant-killer",
  "high-stakes",
  "streak-5",
  "rated-10",
  "rated-100",
  "dan",
] as const;

export const ACHIEVEMENTS = [...DEVICE_ACHIEVEMENTS, ...ONLINE_ACHIEVEMENTS];
export type Achievement = (typeof ACHIEVEMENTS)[number];

export function isDeviceAchievement(id: Achievement): boolean {
  return DEVICE_ACHIEVEMENTS.some((known) => known === id);
}

export interface Earned {
  id: Achievement;
  at: number;
}

/** The achievements whose condition holds. */
export function thoseMet(conditions: Partial<Record<Achievement, boolean>>): Achievement[] {
  return ACHIEVEMENTS.filter((id) => conditions[id]);
}
