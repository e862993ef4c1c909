// Edits and jumps in records of 50,000 nodes. Each is timed until the cursor has its position.
import { applyEdits, Cursor, movesEdit, type RecordEdit } from "@hinoki-go/rules/record";
import { readSgf, type SgfNode } from "@hinoki-go/rules/sgf";
import { realGames } from "./real-games.js";

const NODES = 50_000;
const SAMPLES = 100;

/** Real games, each a variation from the empty board. */
function manyGames(): SgfNode {
  const root: SgfNode = { properties: {}, children: [] };
  let count = 1;
  for (const text of realGames(1000)) {
    let node = readSgf(text)[0]!.children[0];
    if (node && count < NODES) root.children.push(node);
    for (; node && count < NODES; node = node.children[0]) if (++count === NODES) node.children = [];
  }
  return root;
}

let seed = 1;
const anyNode = (): number => 1 + ((seed = (seed * 48_271) % 2_147_483_647) % (NODES - 1));

/** `prepare` gives what is timed. */
function measure(name: string, prepare: () => () => Cursor): void {
  const times = Array.from({ length: SAMPLES }, () => {
    const act = prepare();
    const start = performance.now();
    if (!act().game) throw new Error("The cursor is nowhere.");
    return performance.now() - start;
  }).sort((a, b) => a - b);
  const at = (share: number): string => times[Math.floor(share * (SAMPLES - 1))]!.toFixed(2).padStart(6);
  console.log(`  ${name.padEnd(24)} median ${at(0.5)} ms, 95% within ${at(0.95)} ms`);
}

const EDITS: Record<string, (at: Cursor) => RecordEdit> = {
  "add a move": (at) => movesEdit(at, [{ color: at.game.toPlay, point: "A1" }]).edit,
  "set a comment": ({ node }) => ({ type: "set", id: node.id, name: "C", values: ["Good."] }),
  "set up a stone": ({ node }) => ({ type: "set", id: node.id, name: "AB", values: ["aa"] }),
  "promote a variation": ({ line }) => ({ type: "move", id: line[1]!, parent: 0, index: 0 }),
  "remove a branch": ({ node }) => ({ type: "remove", id: node.id }),
};

const SHAPES = {
  "real games as variations": manyGames,
  "one line": () => readSgf(`(${";B[];W[]".repeat(NODES / 2)})`)[0]!,
};

for (const [shape, build] of Object.entries(SHAPES)) {
  const root = build();
  const start = performance.now();
  const first = Cursor.open(root);
  console.log(`${NODES} nodes, ${shape}: opened in ${(performance.now() - start).toFixed(0)} ms`);
  if (!first.record.node(NODES - 1)) throw new Error("The record is too small.");
  let cursor = first;
  measure("jump", () => () => (cursor = cursor.to(anyNode())));
  measure("jump just after an edit", () => {
    const comment = { type: "set", id: anyNode(), name: "C", values: ["Good."] } as const;
    const edited = cursor.in(applyEdits(cursor.record, [comment]).record!);
    return () => (cursor = edited.to(anyNode()));
  });
  for (const [name, editAt] of Object.entries(EDITS)) {
    measure(name, () => {
      const at = first.to(anyNode());
      const edit = at.game && editAt(at);
      return () => at.in(applyEdits(at.record, [edit]).record!);
    });
  }
}
