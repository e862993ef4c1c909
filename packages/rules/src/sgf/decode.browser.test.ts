import { expect } from "chai";
import { ENCODED_FILES } from "../testing/encodings.js";
import { decodeAs } from "./charset.js";
import { commentOf, readSgf } from "./index.js";

describe("decoding SGF in a browser", () => {
  for (const [name, file, comment] of ENCODED_FILES) {
    it(name, () => {
      expect(commentOf(readSgf(file)[0])).to.equal(comment);
    });
  }

  it("gives every Hangul syllable of CP949 as the browser's own decoder does", () => {
    const native = new TextDecoder("euc-kr");
    const pairs = Array.from({ length: 0x8000 }, (_, index) => [0x80 + (index >> 8), index & 255]);
    const syllables = pairs.filter((pair) => /^[가-힣]$/.test(native.decode(Uint8Array.from(pair))));
    expect(syllables).to.have.length(11_172);
    const bytes = Uint8Array.from(syllables.flat());
    expect(decodeAs(bytes, "euc-kr") === native.decode(bytes)).to.equal(true);
  });
});
