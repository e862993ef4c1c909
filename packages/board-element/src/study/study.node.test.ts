import { allPoints } from "@hinoki-go/rules";
import { applyEdits, Cursor, playMoves } from "@hinoki-go/rules/record";
import { readSgfText, writeSgf } from "@hinoki-go/rules/sgf";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { removeBranch, setComment, useTool } from "../editor/changes.js";
import {
  firstMisfit,
  insertMove,
  moveOfStone,
  isOutOfTurn,
  removeMove,
  replaceMove,
  swapLaterColors,
} from "./corrections.js";
import { keepText } from "./kept-text.js";
import { SharedHistory } from "./shared-history.js";
import { FakeStudy } from "./testing/fake-study.js";

const written = (record) => writeSgf(record.root).replace(/\n|^\(;[^;(]*|\)\s*$/g, "");
const open = (moves, node = 0) => Cursor.open(readSgfText(`(;SZ[9]${moves})`)[0]).to(node);
const after = (cursor, { edits, to }) =>
  cursor.in(applyEdits(cursor.record, edits).record).to(to ?? cursor.node.id);

describe("correcting a relay", () => {
  test("a move goes to another point, and keeps its comment and all that follows", () => {
    const at = moveOfStone(open(";B[ee];W[cc]C[Why?](;B[gg];W[cg])(;B[gc])").step(9), "C7");
    expect(written(after(at, replaceMove(at, "C6")).record)).toBe(
      ";B[ee];W[cd]C[Why?](;B[gg];W[cg])(;B[gc])",
    );
  });

  test("a forgotten move enters the line that is followed, and a surplus one leaves it", () => {
    const at = open(";B[ee](;W[aa])(;B[gg];W[cg])", 3).step(-1);
    const inserted = after(at, insertMove(at, "C7"));
    expect(written(inserted.record)).toBe(";B[ee](;W[aa])(;W[cc];B[gg];W[cg])");
    expect(written(after(inserted, removeMove(inserted)).record)).toBe(written(at.record));
    expect(insertMove(at, "E5")).toBe("occupied");
  });

  test("taking out a move keeps what else its node sets", () => {
    const at = open(";B[ee]AW[aa];W[cc]", 1);
    expect(written(after(at, removeMove(at)).record)).toBe(";AW[aa];W[cc]");
  });

  test("a later move that no longer fits is found", () => {
    const at = open(";B[ee];W[cc];B[gg];W[cg]", 1);
    expect(firstMisfit(at)).toBeUndefined();
    expect(firstMisfit(after(at, replaceMove(at, "C3"))).game.moveNumber).toBe(4);
  });

  test("each slip of a relay can be mended into the game that was played", () => {
    // No two of these touch, so any order of them is legal.
    const apart = allPoints({ width: 9, height: 9 }).filter((_, index) => index % 2 === 0);
    const entered = (points) =>
      playMoves(
        open(""),
        points.map((point, index) => ({ point, color: index % 2 ? "white" : "black" })),
      );
    const slips = fc.constantFrom("wrong", "forgotten", "surplus");
    const games = fc.shuffledSubarray(apart, { minLength: 4, maxLength: 14 });
    fc.assert(
      fc.property(games, slips, fc.nat(), ([stray, ...played], slip, place) => {
        const index = place % played.length;
        const typed = played.toSpliced(
          index,
          slip === "surplus" ? 0 : 1,
          ...(slip === "forgotten" ? [] : [stray]),
        );
        let at = slip === "forgotten" ? entered(typed).toMove(index) : moveOfStone(entered(typed), stray);
        const mend = { wrong: replaceMove, forgotten: insertMove, surplus: removeMove }[slip];
        at = after(at, mend(at, played[index]));
        if (isOutOfTurn(at)) at = after(at, swapLaterColors(at));
        expect(written(at.record)).toBe(written(entered(played).record));
      }),
      { seed: 18, numRuns: 150 },
    );
  });
});

describe("a shared history", () => {
  function study(moves = ";B[ee];W[cc]", node = 2) {
    const room = new FakeStudy(`(;SZ[9]${moves})`, node);
    const everyone = ["momiji", "kaede", "viewer"].map((id) => {
      const reports = [];
      const history = new SharedHistory(room.join(id), (...report) => reports.push(report));
      const act = (work) => {
        work();
        for (const each of everyone) each.history.catchUp();
      };
      const make = (change, field?) =>
        act(() => {
          if (typeof change === "string") return;
          if (change.edits.length) history.apply(change.edits, change.to, field);
          else if (change.to !== undefined) history.go(history.cursor.to(change.to));
        });
      return {
        history,
        reports,
        at: () => history.cursor.move?.point,
        step: (nodes) => act(() => history.go(history.cursor.step(nodes))),
        play: (point) => make(useTool(history.cursor, "play", point)),
        type: (text) => make(setComment(history.cursor, text), "C"),
        remove: () => make(removeBranch(history.cursor)),
        undo: () => act(() => history.travel("undo")),
        redo: () => act(() => history.travel("redo")),
        rejoin: () => act(() => history.rejoin()),
        show: () => act(() => history.showEveryone()),
      };
    });
    const [owner, editor, viewer] = everyone;
    return { room, everyone, owner, editor, viewer, shared: () => written(room.record) };
  }

  test("viewers follow, wander off with moves of their own, and come back", () => {
    const { owner, viewer, shared } = study();
    owner.step(-1);
    expect(viewer.at()).toBe("E5");
    viewer.play("A1");
    owner.play("G3");
    expect([viewer.at(), shared()]).toEqual(["A1", ";B[ee](;W[cc])(;W[gg])"]);
    expect(written(viewer.history.cursor.record)).toBe(";B[ee](;W[cc])(;W[gg])(;W[ai])");
    viewer.rejoin();
    expect([viewer.at(), written(viewer.history.cursor.record)]).toEqual(["G3", shared()]);
  });

  test("an editor who moves on the shared board presents, and one who has wandered off shows their line", () => {
    const { room, owner, editor, viewer, shared } = study();
    editor.play("G3");
    expect([room.roles.presenter, owner.at(), viewer.at()]).toEqual(["kaede", "G3", "G3"]);
    owner.step(-1);
    owner.play("G7");
    owner.type("Mine");
    owner.type("Mine too");
    expect(shared()).toBe(";B[ee];W[cc];B[gg]");
    owner.show();
    expect([shared(), editor.at()]).toEqual([";B[ee];W[cc](;B[gg])(;B[gc]C[Mine too])", "G7"]);
    owner.undo();
    expect([shared(), editor.at()]).toEqual([";B[ee];W[cc];B[gg]", "C7"]);
  });

  test("undo takes back one's own edits alone, and none that others have built on", () => {
    const { owner, editor, shared } = study();
    owner.type("A");
    owner.type("Ab");
    editor.play("G3");
    owner.undo();
    expect(shared()).toBe(";B[ee];W[cc];B[gg]");
    owner.redo();
    owner.rejoin();
    owner.play("G7");
    expect(shared()).toBe(";B[ee];W[cc]C[Ab];B[gg];W[gc]");
    editor.undo();
    expect([shared(), editor.reports]).toEqual([";B[ee];W[cc]C[Ab];B[gg];W[gc]", [["changed-since", ""]]]);
  });

  test("a comment stays on its move while the presenter goes on, and its text outlives the move", () => {
    const { owner, editor, shared } = study();
    editor.type("Too");
    owner.step(-1);
    editor.type("Too slow");
    expect(shared()).toBe(";B[ee];W[cc]C[Too slow]");
    owner.step(1);
    owner.remove();
    expect([editor.at(), editor.reports]).toEqual(["E5", [["no-such-node", "Too slow"]]]);
  });

  test("text that is too long, or that comes after the right has ended, is handed back", () => {
    const { room, editor, shared } = study();
    const essay = "x".repeat(40_000);
    editor.type(essay);
    editor.type("Go");
    room.roles.editors = [];
    editor.type("Good");
    expect(editor.reports).toEqual([
      ["node-too-large", essay],
      ["not-an-editor", "Good"],
    ]);
    expect(shared()).toBe(";B[ee];W[cc]C[Go]");
    expect(["Go", "Good", "Goo", "", "Bad"].reduce(keepText, [])).toEqual(["Good", "Bad"]);
  });

  test("whatever three people do, a viewer changes nothing, and all who come back see the same", () => {
    const deeds = fc.oneof(
      fc.tuple(fc.constant("play"), fc.constantFrom("A1", "C3", "G3", "G7")),
      fc.tuple(fc.constant("step"), fc.constantFrom(-2, -1, 1)),
      fc.tuple(fc.constant("type"), fc.constantFrom("a", "ab", "")),
      fc.tuple(fc.constantFrom("remove", "undo", "undo", "redo", "rejoin", "show")),
    );
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(2), deeds), { maxLength: 40, size: "max" }), (script) => {
        const { room, everyone, viewer } = study();
        for (const [who, [deed, what]] of script) {
          const { record, focus } = room;
          everyone[who][deed](what);
          if (everyone[who] === viewer) expect(room.record === record && room.focus === focus).toBe(true);
        }
        for (const { rejoin, history } of everyone) {
          rejoin();
          expect(history.cursor.record).toBe(room.record);
          expect(history.cursor.node.id).toBe(room.focus.node);
        }
      }),
      { seed: 18, numRuns: 100 },
    );
  });
});
