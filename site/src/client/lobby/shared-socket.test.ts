import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { SharedSocket } from "./shared-socket.js";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Tabs on one channel. A frozen tab reads its notes when it thaws. */
function openTabs(count: number) {
  const tabs = Array.from({ length: count }, (_, index) => {
    const channel = {
      onmessage: null,
      postMessage: (data) => tabs.forEach((other) => other !== tab && other.unread.push(data)),
    };
    const tab = {
      channel,
      unread: [],
      frozen: false,
      connected: false,
      heard: [],
      socket: new SharedSocket(channel, {
        connect: () => (tab.connected = true),
        disconnect: () => (tab.connected = false),
        state: () => `state of ${index}`,
        adopt: (state) => tab.heard.push(state),
        hear: (message) => tab.heard.push(message),
        needsChanged: () => undefined,
      }),
    };
    return tab;
  });
  const wait = (milliseconds: number) => {
    for (let time = 0; time <= milliseconds; time += 100) {
      for (let tab; (tab = tabs.find(({ frozen, unread }) => !frozen && unread.length > 0));)
        tab.channel.onmessage({ data: tab.unread.shift() });
      if (time < milliseconds) vi.advanceTimersByTime(100);
    }
  };
  return { tabs, wait, holders: () => tabs.flatMap(({ connected }, index) => (connected ? [index] : [])) };
}

test("a second tab opens no socket, and gets the first one's state and messages until that closes", () => {
  const { tabs, wait, holders } = openTabs(2);
  for (const { socket } of tabs) {
    socket.join();
    wait(300);
  }
  tabs[0].socket.passOn("news");
  wait(60_000);
  expect([holders(), tabs[1].heard]).toEqual([[0], ["state of 0", "news"]]);
  tabs[0].socket.leave();
  wait(0);
  expect(holders()).toEqual([1]);
});

test("a frozen holder loses the socket, and what it says on thawing is ignored", () => {
  const { tabs, wait, holders } = openTabs(2);
  for (const { socket } of tabs) {
    socket.join();
    wait(300);
  }
  tabs[0].frozen = true;
  wait(21_000);
  tabs[0].socket.passOn("stale");
  tabs[0].frozen = false;
  wait(0);
  expect([holders(), tabs[1].heard]).toEqual([[1], ["state of 0"]]);
});

test("whatever the tabs do, and however their notes cross, one ends up holding, and knows what they need", () => {
  const step = fc.tuple(fc.nat(2), fc.constantFrom("join", "leave", "take", "need", "rest", "wait"));
  const check = fc.property(fc.array(step, { maxLength: 30, size: "max" }), (steps) => {
    vi.clearAllTimers();
    const { tabs, wait, holders } = openTabs(3);
    const needs = [false, false, false];
    for (const [index, action] of steps) {
      const { socket } = tabs[index];
      if (action === "need") socket.join();
      if (action === "need" || action === "rest" || action === "leave")
        socket.need((needs[index] = action === "need"));
      if (action === "wait") wait(100);
      else if (action === "join" || action === "leave" || action === "take") socket[action]();
    }
    tabs[0].socket.join();
    wait(21_000);
    expect(holders()).toHaveLength(1);
    expect(tabs[holders()[0]].socket.isNeeded).toBe(needs.includes(true));
  });
  fc.assert(check, { seed: 19, numRuns: 300 });
});
