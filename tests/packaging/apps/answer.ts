import { createEngine } from "@hinoki-go/engine";
import { Game, type Move } from "@hinoki-go/rules";

/** The line that each app shows: the visitor's move, and the engine's answer to it. */
export async function answer({ color, point }: Move): Promise<string> {
  const engine = await createEngine();
  const reply = await engine.move(Game.start({ size: 9 }).play(point), { playouts: 50, seed: 1 });
  engine.dispose();
  return `${color} ${point}, then ${reply.point}`;
}
