// Every story is a state of an element, so each is checked here, in both themes, both languages and a made-up one.
import { ContextProvider } from "@lit/context";
import { expect } from "chai";
import { render } from "lit";
import { engineContext, languageContext, registerLanguage, themeContext } from "@hinoki-go/board-element";
import { FakeEngine } from "../packages/board-element/src/game/testing/fake-engine.js";
import { SHIPPED } from "../packages/board-element/src/language/languages.js";
import { legibleTexts, pseudo } from "../tests/support/pseudo-language.js";
import * as board from "./go-board.stories.js";
import * as exercise from "./go-exercise.stories.js";
import * as figureDialog from "./go-figure-dialog.stories.js";
import * as game from "./go-game.stories.js";
import * as lesson from "./go-lesson.stories.js";
import * as puzzleTools from "./go-puzzle-tools.stories.js";
import * as puzzle from "./go-puzzle.stories.js";
import * as review from "./go-review.stories.js";
import * as study from "./go-study.stories.js";

const WIDTH = 320;
// Only contrast depends on the theme, so the other rules run once for each language.
const CONTRAST = { runOnly: ["color-contrast", "link-in-text-block"] };
const LOOKS = [
  ["teahouse", "en", {}],
  ["moon-garden", "en", CONTRAST],
  ["moon-garden", "de", {}],
  ["teahouse", "de", CONTRAST],
] as const;

// Dates in Japanese have no Latin letters either.
const PSEUDO = "ja";
/** What players wrote, what a failing engine threw, and the names and comments in the stories' records. */
const usersText = (page) => [
  ...["Momiji", "Kaede", "Have a good game!", "You too.", "Out of memory."],
  ...everythingIn(page).flatMap(({ sgf }) => sgf?.match(/(?<=\b(C|PB|PW|EV|GN)\[)[^\]]+/g) ?? []),
];

const still = new CSSStyleSheet();
still.replaceSync("*{transition:none!important;animation:none!important}");

function everythingIn(root) {
  const elements = [...root.querySelectorAll("*")];
  return [...elements, ...elements.flatMap(({ shadowRoot }) => (shadowRoot ? everythingIn(shadowRoot) : []))];
}

/** Waits until nothing loads or renders, and stops all fades, in the middle of which contrast means nothing. */
async function settle(page) {
  const isBusy = (element) => element.isUpdatePending || element.matches(".loading, .waiting");
  do {
    await Promise.all(everythingIn(page).map(({ updateComplete }) => updateComplete));
    await new Promise((later) => setTimeout(later));
  } while (everythingIn(page).some(isBusy));
  for (const { shadowRoot } of everythingIn(page)) {
    if (shadowRoot && !shadowRoot.adoptedStyleSheets.includes(still))
      shadowRoot.adoptedStyleSheets.push(still);
  }
}

const dialogAround = (part) => part && (part.closest("dialog") ?? dialogAround(part.getRootNode().host));

function misfits(page) {
  // The list of moves scrolls, and is smaller only under a mouse.
  const parts = everythingIn(page).filter(
    (part) =>
      part.matches(":is(button, select, summary, p, table):not(.moves *, .visually-hidden *)") &&
      part.checkVisibility(),
  );
  return parts.flatMap((part) => {
    const box = part.getBoundingClientRect();
    // A dialog stands in the middle of the window, which is wider than this page.
    const { right } = (dialogAround(part) ?? page).getBoundingClientRect();
    if (box.right > right) return [`too wide: ${part.textContent}`];
    return !part.matches("p, table") && Math.min(box.width, box.height) < 44
      ? [`too small: ${part.outerHTML}`]
      : [];
  });
}

async function violations(page, options) {
  // The rows of a board and the moves of a list are all alike, and would be most of the work.
  const exclude = everythingIn(page).filter((element) =>
    element.matches("[role=row] ~ [role=row], .block:not(:last-child)"),
  );
  const { violations } = await window.axe.run(
    { include: [page], exclude },
    { ...options, resultTypes: ["violations"] },
  );
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

before(async () => {
  await import("axe-core/axe.min.js");
  const parts = Object.keys(SHIPPED.de).map(async (name) => {
    const english = await import(`../packages/board-element/src/language/en/${name}.ts`);
    return [name, pseudo(english[`${name}Text`].english)];
  });
  registerLanguage(PSEUDO, Object.fromEntries(await Promise.all(parts)));
});

for (const { default: meta, ...stories } of [
  board,
  exercise,
  figureDialog,
  game,
  lesson,
  puzzle,
  puzzleTools,
  review,
  study,
]) {
  describe(`<${meta.component}>, ${WIDTH} px wide, fits, and has no axe violations and no hard-wired text`, () => {
    let page;
    afterEach(() => page.remove());

    for (const [name, story] of Object.entries(stories)) {
      it(name, async () => {
        page = document.body.appendChild(document.createElement("main"));
        page.style.width = `${WIDTH}px`;
        new ContextProvider(page, { context: engineContext, initialValue: new FakeEngine().source });
        const theme = new ContextProvider(page, { context: themeContext });
        const language = new ContextProvider(page, { context: languageContext, initialValue: PSEUDO });
        render((story.render ?? meta.render)(story.args ?? {}), page);
        await story.play?.({ canvasElement: page });
        await settle(page);
        expect(legibleTexts(page, usersText(page)), "hard-wired text").to.eql([]);
        for (const [themeName, languageName, options] of LOOKS) {
          theme.setValue(themeName);
          language.setValue(languageName);
          await settle(page);
          expect(
            [...misfits(page), ...(await violations(page, options))],
            `${themeName}, ${languageName}`,
          ).to.eql([]);
        }
      });
    }
  });
}
