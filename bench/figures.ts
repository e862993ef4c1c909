// Figures of real games as SVG, from the record's root, and their previews as PNG.
import { figuresOf, figureSvg } from "@hinoki-go/rules/figure";
import { Cursor } from "@hinoki-go/rules/record";
import { readSgf } from "@hinoki-go/rules/sgf";
import { cardSvg } from "../site/src/server/pictures/card.js";
import { toPng } from "../site/src/server/pictures/png.js";
import { realGames } from "./real-games.js";

const WARM_UP = 5;

async function measure(name: string, count: number, prepare: (sgf: string) => () => unknown): Promise<void> {
  const times: number[] = [];
  let largest = 0;
  for (const [index, sgf] of realGames(count + WARM_UP).entries()) {
    const draw = prepare(sgf);
    const start = performance.now();
    const picture = (await draw()) as string | Uint8Array;
    if (index >= WARM_UP) times.push(performance.now() - start);
    largest = Math.max(largest, Buffer.byteLength(picture));
  }
  times.sort((a, b) => a - b);
  const [median, high] = [0.5, 0.95].map((share) => times[Math.floor(share * (count - 1))]!.toFixed(1));
  console.log(
    `${name.padEnd(30)} median ${median} ms, 95% within ${high} ms, at most ${(largest / 1000).toFixed(1)} kB`,
  );
}

for (const style of ["teahouse", "print"] as const) {
  for (const moves of ["1-50", "1-"]) {
    await measure(`SVG, ${style}, moves ${moves}`, 100, (sgf) => {
      const cursor = Cursor.open(readSgf(sgf)[0]!);
      return () => figureSvg(figuresOf(cursor, moves), { style, coordinates: true });
    });
  }
}
await measure(
  "PNG, 1200×630, from the file",
  20,
  (sgf) => async () => toPng(await cardSvg({ subject: { kind: "board", sgf }, language: "en", place: {} })),
);
