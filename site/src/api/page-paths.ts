/** The site's pages. The server answers these with the app, and the app loads the page. First match wins. */
export const PAGE_PATHS = [
  "/",
  "/play",
  "/play/together",
  "/lobby",
  "/invite/:code",
  "/game/:id",
  "/games",
  "/games/local/:id",
  "/players/:name",
  "/leaderboard",
  "/account",
  "/puzzles",
  "/puzzles/daily",
  "/puzzles/training",
  "/puzzles/:id",
  "/learn",
  "/learn/:lesson",
  "/rules",
  "/board",
  "/review",
  "/study/:id",
  "/share",
] as const;

export type PagePath = (typeof PAGE_PATHS)[number];

export interface PageMatch {
  path: PagePath;
  params: Record<string, string>;
}

/** The page at a URL's path, with the decoded values of its `:parameters`. */
export function matchPage(pathname: string): PageMatch | undefined {
  const wanted = pathname.length > 1 ? pathname.replace(/\/$/, "") : pathname;
  for (const path of PAGE_PATHS) {
    const found = new RegExp(`^${path.replace(/:(\w+)/g, "(?<$1>[^/]+)")}$`).exec(wanted);
    if (!found) continue;
    try {
      const params = Object.entries(found.groups ?? {}).map(([name, value]) => [
        name,
        decodeURIComponent(value),
      ]);
      return { path, params: Object.fromEntries(params) as Record<string, string> };
    } catch {
      // Broken percent-encoding names no page.
      return undefined;
    }
  }
  return undefined;
}
