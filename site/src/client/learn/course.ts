import { Position } from "@hinoki-go/rules";

export const FIRST_GAME = "/play?level=beginner&size=9";

const picture = (rows: string): Position => Position.fromDiagram(rows.replaceAll(" ", "\n"));

/** A picture for each lesson, in their order. */
export const LESSON_PICTURES = [
  "..... ..X.. .XOX. ..... .....",
  "..... .XX.. XOOX. .XOX. .....",
  "..... ..O.. .O.O. ..O.. .....",
  "..... .XO.. XO.O. .XO.. .....",
  "..... XXXXX OOOOO O.O.O OOOOO",
  ".X... XOX.. XOOX. .XOO. ..X..",
  ".XO.. .XO.. .XXO. ..XO. .XXO.",
].map(picture);

export const GAME_PICTURE = picture("..... ...X. ..... .O... .....");

export const CAPTURING_PICTURE = picture("..... ..X.. .XO.. .X... .....");
