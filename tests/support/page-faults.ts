import type { Page } from "playwright-core";
import { accessibilityViolations } from "./browser.js";

/** Controls that are too small for a finger. A board's cells have the loupe, and a link in a sentence its line. */
function smallControls(page: Page) {
  return page.locator("button, select, textarea, input, summary, a").evaluateAll((all) =>
    all.flatMap((control) => {
      const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
      const isInText = control.localName === "a" && getComputedStyle(control).display === "inline";
      const isSmall = width > 1 && Math.min(width, height) < 43.5 && !isInText;
      return isSmall && control.checkVisibility()
        ? [`${control.textContent.trim() || control.outerHTML}: ${width}×${height}`]
        : [];
    }),
  );
}

/** What axe finds, whatever is wider than the screen and, on a touch screen, each control under 44 px. */
export async function pageFaults(page: Page): Promise<string[]> {
  const { width, isTouch } = await page.evaluate(() => ({
    width: document.documentElement.scrollWidth,
    isTouch: matchMedia("(pointer: coarse)").matches,
  }));
  return [
    ...(await accessibilityViolations(page)),
    ...(isTouch ? await smallControls(page) : []),
    ...(width > page.viewportSize()!.width ? [`is ${width} px wide`] : []),
  ];
}
