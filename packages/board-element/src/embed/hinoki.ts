import { loadOnFirstUse } from "./first-use.js";

loadOnFirstUse({
  "go-board": () => import("../board/define.js"),
  "go-game": () => import("../game/define.js"),
  "go-stone": () => import("../stone/define.js"),
});
