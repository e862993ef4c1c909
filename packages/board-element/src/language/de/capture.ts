import type { CaptureText } from "../en/capture.js";

export const text: CaptureText = {
  numbered: (number) => `Fangrätsel ${number}`,
  level: "Vor Stufe 1",
  task: (color) => `${color === "black" ? "Schwarz" : "Weiß"} zieht und fängt`,
  stones: (marked) => `Markiert: ${marked}.`,
  unproven: "Nach diesem findet der Computer keinen sicheren Fang.",
  stone: {
    prompt: (liberties) => `Fange den Stein mit dem Dreieck, bevor seine Kette ${liberties} Freiheiten hat.`,
    captured: "Der markierte Stein ist geschlagen.",
    caught: "Der markierte Stein kann nicht entkommen.",
    escapes: (liberties) =>
      `Der markierte Stein entkommt: Seine Kette kann ${liberties} Freiheiten erreichen.`,
  },
  chain: {
    prompt: (liberties) => `Fange die Steine mit den Dreiecken, bevor sie ${liberties} Freiheiten haben.`,
    captured: "Die markierten Steine sind geschlagen.",
    caught: "Die markierten Steine können nicht entkommen.",
    escapes: (liberties) => `Die markierten Steine entkommen: Sie können ${liberties} Freiheiten erreichen.`,
  },
  twoChains: {
    prompt: (liberties) =>
      `Fange eine der beiden Ketten mit den Dreiecken, bevor beide ${liberties} Freiheiten haben.`,
    captured: "Eine der markierten Ketten ist geschlagen.",
    caught: "Die markierten Ketten können nicht beide entkommen.",
    escapes: (liberties) =>
      `Beide markierten Ketten entkommen: Sie können ${liberties} Freiheiten erreichen.`,
  },
};
