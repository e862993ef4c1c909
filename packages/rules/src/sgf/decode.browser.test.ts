import { expect } from "chai";
import { ENCODED_FILES } from "../testing/encodings.js";
import { commentOf, readSgf } from "./index.js";

describe("decoding SGF in a browser", () => {
  for (const [name, file, comment] of ENCODED_FILES) {
    it(name, () => {
      expect(commentOf(readSgf(file)[0])).to.equal(comment);
    });
  }
});
