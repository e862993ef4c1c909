// Draws cards, away from the thread that carries the games' sockets.
import { parentPort } from "node:worker_threads";
import { FigureError } from "@hinoki-go/rules/figure";
import { SgfError } from "@hinoki-go/rules/sgf";
import { cardSvg, type CardRequest } from "./card.js";
import { toPng } from "./png.js";

parentPort!.on("message", async (request: CardRequest) => {
  try {
    parentPort!.postMessage(await toPng(await cardSvg(request)));
  } catch (error) {
    if (!(error instanceof SgfError || error instanceof FigureError)) throw error;
    parentPort!.postMessage(undefined);
  }
});
