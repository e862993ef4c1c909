// The scripted novice, with as much of GTP as the arena uses.
import { createInterface } from "node:readline";
import { type Color, Game } from "@hinoki-go/rules";
import { noviceMove } from "./novice.js";

let game = Game.start();

function carryOut([name, first, second]: string[]): string {
  if (name === "boardsize") game = Game.start({ size: Number(first) });
  if (name === "play") game = game.play(second, first as Color);
  if (name === "set_free_handicap") throw new Error("the novice plays even games only");
  if (name !== "genmove") return "";
  const point = noviceMove(game, Math.random);
  game = game.play(point);
  return point;
}

for await (const line of createInterface({ input: process.stdin }))
  console.log(`= ${carryOut(line.split(" "))}\n`);
