const ascii = (text: string) => [...text].map((character) => character.charCodeAt(0));
const fromHex = (hex: string) => hex.match(/../g).map((pair) => parseInt(pair, 16));

const TEXTS = [
  ["Latin-1", "4afc7267656e204dfc6c6c6572", "", "Jürgen Müller"],
  ["Latin-1, accents in a row", "6372e9e920e02047656ee87665", "", "créé à Genève"],
  ["Windows' quotes and euro sign", "416e6e9273209362696794203520802067616d65", "", "Ann’s “big” 5 € game"],
  ["a capital umlaut", "c47066656c", "", "Äpfel"],
  ["Russian", "d5eef0eef8e8e920f5eee4", "", "Хороший ход"],
  [
    "Shift_JIS with a backslash as the last byte",
    "8d9582cc8b6c8ce982c692e890ce82cc955c",
    "",
    "黒の詰碁と定石の表",
  ],
  ["a Japanese name", "8e52936391be9859", "", "山田太郎"],
  ["EUC-JP", "b9f5a4cebea1a4c1a4c7a4b9", "", "黒の勝ちです"],
  ["GBK", "badac6e5d6d0c5cccaa4", "", "黑棋中盘胜"],
  ["a Chinese name", "d6dcd0a1c3f7", "", "周小明"],
  ["Big5", "a5d5b4d1a4a4bd4cb3d3", "", "白棋中盤勝"],
  ["EUC-KR", "c8e620bad2b0e8bdc2", "", "흑 불계승"],
  ["CP949", "b1e88c63b9e620c164", "", "김똠방 햏"],
  ["CP949, named", "8c6394eec16420c6528141", "CP949", "똠뷁햏 힣갂"],
  ["CP949, named EUC-KR", "8c63b9e6b0a2c7cf", "EUC-KR", "똠방각하"],
  ["CP932, named", "8740eee08bb4", "cp932", "①髙橋"],
  ["CP936, named", "86b488d2", "cp936", "喆堃"],
  ["GBK, named GB2312", "c6d3cda2bbb82086b4", "GB2312", "朴廷桓 喆"],
  ["GBK that is valid UTF-8 by chance", "c6bd", "GB2312", "平"],
  ["ISO-2022-JP", "1b2442304f386b1b2842", "ISO-2022-JP", "囲碁"],
  ["Latin-2", "a3f364bc", "ISO-8859-2", "Łódź"],
  ["UTF-8", "e59bb4e6a38b20ebb094eb919120f09f9982", "", "围棋 바둑 🙂"],
  ["UTF-8, named Latin-1", "4dc3bc6c6c6572", "ISO-8859-1", "Müller"],
  ["UTF-8, named GB2312", "e59bb4e6a38b", "GB2312", "围棋"],
  ["GBK, named UTF-8", "badac6e5d6d0c5cccaa4", "UTF-8", "黑棋中盘胜"],
  ["an unknown name", "4dfc6c6c6572", "ANSI", "Müller"],
  ["UTF-8 cut within a character", "e59bb4e6a38be9ab98e689", "", "围棋高\ufffd"],
];

const wide = (order: (code: number) => number[], text: string) => Uint8Array.from(ascii(text).flatMap(order));
const little = (code: number) => [code & 255, code >> 8];
const big = (code: number) => [code >> 8, code & 255];

/** Files whose root has one comment, and the text that it must give in Node and in browsers. */
export const ENCODED_FILES: [name: string, file: Uint8Array | ArrayBuffer, comment: string][] = [
  ...TEXTS.map(([name, hex, charset, text]) => [
    name,
    Uint8Array.from([...ascii("(;C["), ...fromHex(hex), ...ascii(`]${charset && `CA[${charset}]`};B[aa])`)]),
    text,
  ]),
  ["a UTF-8 mark, against CA", new TextEncoder().encode("\ufeff(;CA[GBK]C[é])").buffer, "é"],
  ["UTF-16LE with a mark", wide(little, "\ufeff(;C[碁])"), "碁"],
  ["UTF-16BE with a mark", wide(big, "\ufeff(;C[碁])"), "碁"],
  ["UTF-16LE without a mark", wide(little, "(;C[碁])"), "碁"],
  ["UTF-16BE without a mark", wide(big, "(;C[碁])"), "碁"],
];
