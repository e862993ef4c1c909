import { loadOnFirstUse } from "./first-use.js";

export { registerLanguage } from "../language/registry.js";

loadOnFirstUse({
  "go-board": () => import("../board/define.js"),
  "go-game": () => import("./game.js"),
  "go-lesson": () => import("../lesson/define.js"),
  "go-puzzle": () => import("../puzzle/define.js"),
  "go-puzzle-tools": () => import("../puzzle/tools/define.js"),
  "go-review": () => import("../review/define.js"),
  "go-stone": () => import("./board-and-stone.js"),
});
