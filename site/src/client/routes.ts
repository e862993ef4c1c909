import type { PagePath } from "../api/page-paths.js";
import type { Page } from "./page.js";

type LoadPage = () => Promise<{ default: new () => Page }>;

/** Each page is loaded when it is first visited. */
export const routes: Partial<Record<PagePath, LoadPage>> = {
  "/": () => import("./start/start-page.js"),
};
