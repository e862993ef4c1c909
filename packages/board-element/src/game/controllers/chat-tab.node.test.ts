import { expect, test } from "vitest";
import { ChatTab } from "./chat-tab.js";

test.each([
  ["them them", 2],
  ["them me", 0],
  ["them them me them", 1],
  ["me them me", 0],
])("on arrival, lines from %s leave %i unread", (writers, unread) => {
  const tab = new ChatTab(undefined);
  const chat = writers.split(" ").map((id, at) => ({ at, from: { id, name: id }, text: "Hello" }));
  tab.follow({ chat, you: "me" } as never, undefined);
  expect(tab.unread).toBe(unread);
});
