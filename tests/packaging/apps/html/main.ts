import "@hinoki-go/board-element/go-board";
import { answer } from "../answer";

document.querySelector("go-board")!.addEventListener("go-move", async (event) => {
  document.querySelector("output")!.value = await answer(event.detail);
});
