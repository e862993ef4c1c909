import { allPoints, Game, Position } from "@hinoki-go/rules";
import { expect } from "chai";
import { html } from "lit";
import { THEMES } from "../theme/theme.js";
import { cellOf, colorNear, find, frame, mount, pixelsOf, unmountAll, until } from "./testing/mount.js";

afterEach(unmountAll);

const position = Position.empty(9).edit({ black: ["C3"], white: ["G3", "G5", "G7"] });

function largestDifference(one: ImageData, other: ImageData) {
  // Colours are compared as they are seen: weighted by their alpha.
  const seen = ({ data }: ImageData, at: number) =>
    at % 4 === 3 ? data[at] : (data[at] * data[at | 3]) / 255;
  return one.data.reduce((most, _, at) => Math.max(most, Math.abs(seen(one, at) - seen(other, at))), 0);
}

describe("the painted board", () => {
  for (const theme of THEMES) {
    it(`has dark and light stones under their cells in ${theme}`, async () => {
      const board = await mount(html`<go-board theme=${theme} coordinates .position=${position}></go-board>`);
      expect(Math.max(...colorNear(board, "C3").slice(0, 3))).to.be.below(70);
      expect(Math.min(...colorNear(board, "G3"))).to.be.above(170);
      expect(colorNear(board, "E5")[3]).to.equal(0);
    });
  }

  it("gives each shell its own stripes", async () => {
    const board = await mount(html`<go-board .position=${position}></go-board>`);
    const stripes = (point) =>
      [-0.2, -0.1, 0.1, 0.2].map((across) => colorNear(board, point, across, 0)).join();
    expect(new Set(["G3", "G5", "G7"].map(stripes)).size).to.be.above(1);
  });

  for (const width of [171, 420]) {
    it(`looks the same after painting move by move as after painting at once, at ${width} px`, async () => {
      let game = Game.start({ size: 7 });
      const narrow = (container) => (container.style.width = `${width}px`);
      const stepwise = await mount(
        html`<go-board coordinates .game=${game} .region=${["B2", "C2"]}></go-board>`,
        narrow,
      );
      for (let turn = 0; turn < 45; turn++) {
        const legal = allPoints(game.position).filter((point) => !game.refusal(point));
        stepwise.game = game = game.play(legal[(turn * 31 + width) % legal.length]);
        stepwise.marks = [{ point: legal[0], type: "label", text: `${turn}` }];
        await stepwise.updateComplete;
      }
      const whole = await mount(
        html`<go-board
          coordinates
          .game=${game}
          .region=${["B2", "C2"]}
          .marks=${stepwise.marks}
        ></go-board>`,
        narrow,
      );
      // The last stone needs a moment to settle, and clipping smooths an edge slightly differently.
      const deadline = performance.now() + 10_000;
      const difference = () => largestDifference(pixelsOf(stepwise), pixelsOf(whole));
      await until(() => difference() < 24 || performance.now() > deadline);
      expect(difference()).to.be.below(24);
    });
  }

  it("previews the stone under the pointer", async () => {
    const board = await mount(html`<go-board size="9" interactive></go-board>`);
    cellOf(board, "E5").dispatchEvent(
      new PointerEvent("pointermove", { bubbles: true, pointerType: "mouse" }),
    );
    await board.updateComplete;
    expect(colorNear(board, "E5")[3]).to.be.within(100, 200);
    find(board, "[role=grid]").dispatchEvent(new PointerEvent("pointerleave"));
    await board.updateComplete;
    expect(colorNear(board, "E5")[3]).to.equal(0);
  });

  it("draws a surer owner's square larger", async () => {
    const board = await mount(html`<go-board size="9" .ownership=${{ B2: 1, D2: 0.3 }}></go-board>`);
    expect([colorNear(board, "B2", 0.14, 0.14)[3], colorNear(board, "D2", 0.14, 0.14)[3]]).to.eql([255, 0]);
    expect(colorNear(board, "D2", 0.05, 0.05)[3]).to.equal(255);
  });

  it("crosses out a dead stone that lies in nobody's territory", async () => {
    const board = await mount(html`<go-board .position=${position} .dead=${["G3"]}></go-board>`);
    const [red, , , alpha] = colorNear(board, "G3", 0.07, 0.07);
    expect([red < 80, alpha]).to.eql([true, 255]);
  });

  it("has a pixel for each of the screen's, when shown late, resized or moved", async () => {
    const board = await mount(html`<div hidden><go-board .position=${position}></go-board></div>`);
    const canvas = find<HTMLCanvasElement>(board, "[part=stones]");
    board.parentElement!.hidden = false;
    await until(() => canvas.width === 600 * devicePixelRatio);
    board.parentElement!.parentElement!.append(board);
    board.style.width = "233px";
    await until(() => canvas.width === 233 * devicePixelRatio);
    expect(colorNear(board, "C3")[3]).to.equal(255);
  });

  it("takes up a colour that the page sets later", async () => {
    const board = await mount(html`<go-board .position=${position}></go-board>`);
    board.parentElement!.style.setProperty("--go-black-stone", "oklch(55% 0.2 25)");
    await frame();
    await until(() => colorNear(board, "C3")[0] > 120);
    expect(colorNear(board, "C3")[2]).to.be.below(80);
  });
});
