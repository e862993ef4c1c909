/** The links of the header, each with the key of its name in `shellText`. */
export const SECTIONS = [
  ["/play", "computer"],
  ["/lobby", "lobby"],
  ["/puzzles", "puzzles"],
  ["/learn", "learn"],
  ["/board", "board"],
  ["/review", "review"],
  ["/games", "games"],
] as const;

/** The links of the footer, which the folded menu has too. */
export const MORE_SECTIONS = [
  ["/play/together", "together"],
  ["/rules", "rules"],
  ["/leaderboard", "leaderboard"],
  ["/share", "share"],
] as const;

/** The address of the section that a page belongs to. */
export function sectionOf(path: string): string | undefined {
  return [...MORE_SECTIONS, ...SECTIONS].find(([href]) => `${path}/`.startsWith(`${href}/`))?.[0];
}
