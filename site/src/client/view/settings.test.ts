import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { changeView, currentTheme, viewSettings } from "./settings.js";

let items: Map<string, string>;
let isDark: boolean;

beforeEach(() => {
  items = new Map();
  isDark = false;
  vi.stubGlobal("localStorage", { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) });
  vi.stubGlobal("matchMedia", () => ({ matches: isDark }));
});
afterEach(() => vi.unstubAllGlobals());

test("a new visitor hears nothing", () => {
  expect(viewSettings()).toMatchObject({ stoneSounds: false, backgroundSound: false, music: null });
});

test("the theme follows the device until one is chosen", () => {
  expect(currentTheme()).toBe("teahouse");
  isDark = true;
  expect(currentTheme()).toBe("moon-garden");
  changeView({ theme: "teahouse" });
  expect(currentTheme()).toBe("teahouse");
});

test("what version 1 stored opens whole", () => {
  items.set(
    "hinoki:view",
    '{"version":1,"value":{"theme":"moon-garden","coordinates":false,"stoneSounds":true,"backgroundSound":true,"music":"bamboo-path"}}',
  );
  expect(viewSettings()).toEqual({
    theme: "moon-garden",
    coordinates: false,
    stoneSounds: true,
    backgroundSound: true,
    music: "bamboo-path",
  });
});
