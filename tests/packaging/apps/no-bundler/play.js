// Runs as it is, in Node and in a browser.
import { createEngine } from "@hinoki-go/engine";
import { Game } from "@hinoki-go/rules";

const engine = await createEngine();
let game = Game.start({ size: 7 });
let ending = "";
for (let passes = 0; !ending;) {
  const { point } = await engine.move(game, { playouts: 30, seed: game.moveNumber });
  if (point === "resign") ending = "resigned";
  else game = game.play(point);
  passes = point === "pass" ? passes + 1 : 0;
  if (passes === 2) ending = `counted ${game.score(await engine.deadStones(game)).margin}`;
}
engine.dispose();
console.log(`${game.moveNumber} moves, ${ending}`);
