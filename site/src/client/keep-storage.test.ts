import { afterEach, expect, test, vi } from "vitest";

const SAFARI = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/17.5 Mobile/15E148 Safari/604.1";
const FIREFOX_ON_IOS = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 FxiOS/128.0 Mobile/15E148 Safari/605.1.15";
const FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0";

afterEach(() => vi.unstubAllGlobals());

async function openPage(navigator: object) {
  vi.resetModules();
  vi.stubGlobal("navigator", navigator);
  return (await import("./keep-storage.js")).askToKeepStorage;
}

test.each([
  [SAFARI, 1],
  [FIREFOX_ON_IOS, 1],
  [FIREFOX, 0],
])("%s is asked %i times, even if it refuses", async (userAgent, times) => {
  let asked = 0;
  const persist = () => (asked++, Promise.reject(new TypeError("No storage")));
  const ask = await openPage({ userAgent, storage: { persist } });
  ask();
  ask();
  expect(asked).toBe(times);
});

test("without https there is nothing to ask", async () => {
  expect(await openPage({ userAgent: SAFARI })).not.toThrow();
});
