import type { PagePath } from "../api/page-paths.js";
import type { Page } from "./page.js";

type LoadPage = () => Promise<{ default: new () => Page }>;

/** Each page is loaded when it is first visited. */
export const routes: Record<PagePath, LoadPage> = {
  "/": () => import("./start/start-page.js"),
  "/lobby": () => import("./lobby/lobby-page.js"),
  "/invite/:code": () => import("./lobby/invite-page.js"),
  "/play": () => import("./play/local-page.js").then(({ ComputerPage }) => ({ default: ComputerPage })),
  "/play/together": () =>
    import("./play/local-page.js").then(({ TogetherPage }) => ({ default: TogetherPage })),
  "/games/local/:id": () => import("./play/replay-page.js"),
  "/game/:id": () => import("./play/online-page.js"),
  "/puzzles": () => import("./puzzles/puzzles-page.js"),
  "/puzzles/daily": () => import("./puzzles/daily-page.js"),
  "/puzzles/training": () => import("./training/training-page.js"),
  "/puzzles/:id": () => import("./puzzles/puzzle-page.js"),
  "/learn": () => import("./learn/learn-page.js"),
  "/learn/:lesson": () => import("./learn/lesson-page.js"),
  "/rules": () => import("./help/help-page.js"),
  "/account": () => import("./account/account-page.js"),
  "/games": () => import("./records/my-games-page.js"),
  "/players/:name": () => import("./standing/player-page.js"),
  "/leaderboard": () => import("./standing/leaderboard-page.js"),
  "/board": () => import("./board/board-page.js"),
  "/review": () => import("./review/review-page.js"),
  "/study/:id": () => import("./study/study-page.js"),
  "/share": () => import("./share/share-page.js"),
};
