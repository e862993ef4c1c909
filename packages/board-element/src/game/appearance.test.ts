import { expect } from "chai";
import { clearPage, Sitter } from "./testing/sitter.js";
import { STAGES } from "./testing/stages.js";

const LOOKS = [
  { theme: "teahouse", lang: "de" },
  { theme: "moon-garden", lang: "en" },
];

describe("<go-game> in each state, 320 px wide", () => {
  before(() => import("axe-core/axe.min.js"));
  afterEach(clearPage);

  Object.entries(STAGES).forEach(([name, stage], index) => {
    const look = LOOKS[index % 2];
    it(`${name} fits, has buttons of 44 px and no axe violations (${look.theme}, ${look.lang})`, async () => {
      const { game, page } = await Sitter.staged(stage, look);
      page.style.width = "320px";
      const { right } = game.getBoundingClientRect();
      // The moves scroll, and are smaller only under a mouse.
      for (const part of game.shadowRoot.querySelectorAll(".side :is(button, p, table):not(.moves *)")) {
        const box = part.getBoundingClientRect();
        expect(box.right, part.textContent).to.be.at.most(right);
        if (part.matches("button"))
          expect(Math.min(box.width, box.height), part.textContent).to.be.at.least(44);
      }
      // The board has its own test, and its cells would be most of the work here.
      const context = { include: [game], exclude: [game.shadowRoot.querySelector("go-board")] };
      const { violations } = await window.axe.run(context, { resultTypes: ["violations"] });
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).to.eql([]);
    });
  });
});
