import { expect, test } from "vitest";
import { isValidName, nameKey, tidyName } from "./credentials.js";

test.each([
  "Jo",
  "Jürgen M.",
  "Go Seigen",
  "本因坊秀策",
  "이세돌",
  "Илья",
  "a_b-c.d",
  "Dr. Tesuji",
  "विश्वनाथन",
])("%s is a name", (name) => expect(isValidName(tidyName(name))).toBe(true));

test.each([
  "",
  "x",
  "..",
  "-ab",
  "a/b",
  "<b>hi</b>",
  "a]b",
  "a\u200bb",
  "\u3164\u3164",
  "\u0410nna",
  "a".repeat(21),
])("%j is no name", (name) => expect(isValidName(tidyName(name))).toBe(false));

test.each([
  ["Anna", "aNNA"],
  ["Weiß", "WEISS"],
  ["WEIẞ", "weiss"],
  ["Ju\u0308rgen", "JÜRGEN"],
  ["Ａｎｎａ  B ", "anna b"],
])("%s and %s are the same name", (one, other) => expect(nameKey(one)).toBe(nameKey(other)));
