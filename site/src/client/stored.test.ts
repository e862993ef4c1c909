import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { stored } from "./stored.js";

let items: Map<string, string>;

beforeEach(() => {
  items = new Map();
  vi.stubGlobal("localStorage", { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) });
});
afterEach(() => vi.unstubAllGlobals());

test("a value is kept with its version, and listeners hear of it until they leave", () => {
  const value = stored("color", 1, "black");
  const listener = vi.fn();
  const leave = value.subscribe(listener);
  value.set("white");
  leave();
  value.set("white");
  expect(items.get("hinoki:color")).toBe('{"version":1,"value":"white"}');
  expect(stored("color", 1, "black").get()).toBe("white");
  expect(listener).toHaveBeenCalledTimes(1);
});

test("what a newer release stored is neither read nor overwritten", () => {
  items.set("hinoki:color", '{"version":2,"value":{"hue":7}}');
  const value = stored("color", 1, "black");
  expect(value.get()).toBe("black");
  value.set("white");
  expect(value.get()).toBe("white");
  expect(items.get("hinoki:color")).toBe('{"version":2,"value":{"hue":7}}');
});

test.each(["{", "null", "7", '{"version":1}'])("the damaged entry %s reads as the initial value", (entry) => {
  items.set("hinoki:color", entry);
  expect(stored("color", 1, "black").get()).toBe("black");
});

test("where storage is forbidden, a value lasts as long as the page", () => {
  vi.stubGlobal("localStorage", undefined);
  const value = stored("color", 1, "black");
  value.set("white");
  expect(value.get()).toBe("white");
});
