import "@hinoki-go/board-element/go-study";
import type { Meta, StoryObj } from "@storybook/web-components-vite";
import { FakeStudy } from "../packages/board-element/src/study/testing/fake-study.js";
import { choose, find, press } from "./visitor.js";

const GAME = `(;SZ[9]KM[7.5]PB[Momiji]PW[Kaede];B[ee];W[ge];B[gd];W[fd]C[The cut.](;B[fe];W[gc];B[hd];W[gf])(;B[ed]))`;

export default { title: "go-study", component: "go-study" } satisfies Meta;

/** The study as one of its people sees it, at a node, after what they and the presenter have done. */
function seenBy(
  you: string,
  node: number,
  act: (canvas: HTMLElement) => Promise<unknown>,
  pointer?: string,
): StoryObj {
  return {
    render() {
      const element = document.createElement("go-study");
      const room = new FakeStudy(GAME, node, () => element.requestUpdate());
      room.focus.pointer = pointer;
      return Object.assign(element, { study: room.join(you), sgf: GAME });
    },
    play: async ({ canvasElement }) => void (await act(canvasElement)),
  };
}

export const Following = seenBy("viewer", 4, (canvas) => find(canvas, "[part=whereabouts]"), "F5");
export const Wandering = seenBy("kaede", 4, (canvas) => press(canvas, ".steps .previous"));
export const Presenting = seenBy("momiji", 8, async (canvas) => {
  await find(canvas, ".folds");
  for (const fold of canvas.querySelector("go-study")!.shadowRoot!.querySelectorAll("details"))
    fold.open = true;
  await find(canvas, "[part=tools]");
});
export const AForgottenMove = seenBy("momiji", 8, async (canvas) => {
  await press(canvas, ".correct");
  await press(canvas, ".ways :nth-child(2)");
  await choose(canvas, "G5");
  await choose(canvas, "C3");
  await find(canvas, ".correction > button");
});
export const RefusedText = seenBy("kaede", 3, async (canvas) => {
  canvas.querySelector("go-study")!.report("no-such-node", "The cut.");
  await find(canvas, "[part=notice]");
});
