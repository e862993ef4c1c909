import { expect, test } from "vitest";
import { ENCODED_FILES } from "../testing/encodings.js";
import { commentOf, readSgf } from "./index.node.js";

test.each(ENCODED_FILES)("decodes %s", (_name, file, comment) => {
  expect(commentOf(readSgf(file)[0])).toBe(comment);
});
