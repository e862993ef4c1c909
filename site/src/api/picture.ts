import { formatPoint, type Position } from "@hinoki-go/rules";

const LETTERS = { black: "X", white: "O", empty: "." };

/** A position as one letter for each point, row by row from the top: X is black, O white, and a dot empty. */
export function pictureOf(position: Position): string {
  const { width, height } = position;
  return Array.from({ length: width * height }, (_, index) => {
    const point = formatPoint(index % width, Math.floor(index / width), position);
    return LETTERS[position.at(point) ?? "empty"];
  }).join("");
}
