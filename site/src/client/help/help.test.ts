import { passAlive } from "@hinoki-go/rules";
import { expect, test } from "vitest";
import { matchPage } from "../../api/page-paths.js";
import { helpText } from "../../language/en/help.js";
import { LANGUAGE_TAGS, textIn } from "../../language/languages.js";
import { FIGURES } from "./figures.js";

const textsIn = (value, path = "") =>
  typeof value === "string"
    ? [[path, value]]
    : Object.entries(value).flatMap(([key, part]) => textsIn(part, `${path}.${key}`));

test.each(LANGUAGE_TAGS)(
  "%s has the same chapters, numbers and links as English, and the links lead somewhere",
  async (language) => {
    const links = (text) => text.match(/(?<=\]\().+?(?=\))/g) ?? [];
    const outline = (help) =>
      textsIn(help).map(([path, text]) => [
        path,
        path.endsWith(".id") && text,
        (text.match(/\d+/g) ?? []).sort(),
        links(text),
      ]);
    const help = await textIn(language, helpText);
    expect(textsIn(help).length).toBeGreaterThan(80);
    expect(outline(help)).toEqual(outline(helpText.english));
    expect(
      textsIn(help)
        .flatMap(([, text]) => links(text))
        .filter((path) => !matchPage(path.split("?")[0])),
    ).toEqual([]);
  },
);

test("the diagrams show what their captions say", () => {
  const { suicide, koBarred, twoEyes, falseEye, seki, counted } = FIGURES;
  expect([suicide.game.refusal("A5"), suicide.game.refusal("E1")]).toEqual([undefined, "suicide"]);
  expect(koBarred.game.barredPoints()).toEqual(["B3"]);

  expect(passAlive(twoEyes.game.position)).toEqual(twoEyes.game.position.stones("white"));
  expect(falseEye.game.play("C1").captured).toEqual(["D1"]);
  expect(seki.game.play("C1", "black").play("E1").captured).toHaveLength(6);
  expect(seki.game.play("C1", "white").play("A1").captured).toHaveLength(5);

  const [, caption] = textsIn(helpText.english).find(([path]) => path.endsWith(".counted"));
  const { black, white, territory } = counted.game.score(counted.dead);
  for (const figure of [black, white, territory.black.length, territory.white.length]) {
    expect(caption).toContain(` ${figure}`);
  }
});
