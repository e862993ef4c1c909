import type { Browser, BrowserContextOptions } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { logIn, newVisitor } from "./browser.js";

export type VisitOptions = BrowserContextOptions & { cookie?: string };

/** Opens an address as a new visitor, who leaves when the test ends. Anything that the page threw fails the test. */
export async function visitPage(browser: Browser, url: string, { cookie, ...options }: VisitOptions = {}) {
  const { context, page, errors } = await newVisitor(browser, options);
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  if (cookie) await logIn(context, new URL(url).origin, cookie);
  await page.goto(url);
  return page;
}
