import fc from "fast-check";
import { expect, test } from "vitest";
import { allPoints, Game, groupAt, neighbors, opponent, passAlive } from "./index.js";
import { SEEDED, smallGames, statesOf } from "./testing/random-games.js";

const forAllGames = (check) => fc.assert(fc.property(smallGames, check), SEEDED);

/** The rules' own wording: a point reaches whatever is next to a path of its own kind. */
function reaches(position, start, wanted) {
  const path = [start];
  for (const point of path) {
    for (const next of neighbors(point, position)) {
      if (position.at(next) === wanted) return true;
      if (position.at(next) === position.at(start) && !path.includes(next)) path.push(next);
    }
  }
  return false;
}

const clear = (position, color) =>
  position.edit({ empty: position.stones(color).filter((stone) => !reaches(position, stone, undefined)) });

const plainMove = (position, color, point) =>
  clear(clear(position.edit({ [color]: [point] }), opponent(color)), color);

test("a move clears the opponent's stones that reach no empty point, then its own, and counts them", () => {
  forAllGames((game) => {
    for (const { previous, lastMove, position } of statesOf(game).slice(1)) {
      const { color, point } = lastMove;
      const expected = point === "pass" ? previous.position : plainMove(previous.position, color, point);
      expect(position.toString()).toBe(expected.toString());
    }
    for (const color of ["black", "white"]) {
      const played = game.moves.filter((move) => move.color === color && move.point !== "pass");
      expect(game.position.stones(color).length + game.captures[opponent(color)]).toBe(played.length);
    }
  });
});

test("a point is barred exactly when playing there repeats what the ko rule forbids", () => {
  let longCycles = 0;
  forAllGames((game) => {
    const states = statesOf(game).map((state) => ({ state, drawn: state.position.toString() }));
    for (const [index, { state }] of states.entries()) {
      if (index % 3 || game.position.width * game.position.height > 12) continue;
      const { position, toPlay, rules } = state;
      const forbidden = {
        simple: states.slice(Math.max(0, index - 1), index),
        positional: states.slice(0, index + 1),
        situational: states.slice(0, index + 1).filter((earlier) => earlier.state.toPlay !== toPlay),
      }[rules.ko];
      const barred = allPoints(position).filter((point) => {
        if (position.at(point)) return false;
        const after = plainMove(position, toPlay, point);
        const repeated = forbidden.findLast(({ drawn }) => drawn === after.toString());
        if (repeated && repeated.state.moveNumber < index - 2) longCycles++;
        return repeated && (rules.suicide || after.at(point));
      });
      expect(state.barredPoints()).toEqual(barred);
    }
  });
  expect(longCycles).toBeGreaterThan(20);
});

test("area is the stones of a color and the empty points that reach only it", () => {
  fc.assert(
    fc.property(smallGames, fc.nat(), ({ position, komi }, bits) => {
      const dead = allPoints(position).filter((point, index) => position.at(point) && (bits >> index) & 1);
      const living = position.edit({ empty: dead });
      const area = (color) =>
        allPoints(living).filter((point) =>
          living.at(point)
            ? living.at(point) === color
            : reaches(living, point, color) && !reaches(living, point, opponent(color)),
        ).length;
      const { black, white, margin } = Game.start({ setup: position, komi }).score(dead);
      expect([black, white, margin]).toEqual([area("black"), area("white") + komi, black - white]);
    }),
    SEEDED,
  );
});

test("swapping the colors swaps the score, under either way of counting", () => {
  forAllGames(({ position, rules }) => {
    const swapped = position.edit({ black: position.stones("white"), white: position.stones("black") });
    const [score, mirror] = [position, swapped].map((setup) => Game.start({ setup, rules, komi: 0 }).score());
    expect([score.black, score.territory.black]).toEqual([mirror.white, mirror.territory.white]);
  });
});

test("pass-alive stones survive any run of moves by the opponent", () => {
  let tried = 0;
  forAllGames(({ position }) => {
    for (const color of ["black", "white"]) {
      const alive = passAlive(position).filter((stone) => position.at(stone) === color);
      if (!alive.length) continue;
      tried++;
      let game = Game.start({ setup: position, toPlay: opponent(color) });
      for (const point of [1, 2, 3].flatMap(() => allPoints(position))) {
        if (!game.refusal(point)) game = game.play(point).play("pass");
      }
      expect(game.position.stones(color)).toEqual(expect.arrayContaining(alive));
    }
  });
  expect(tried).toBeGreaterThan(5);
});

test("every stone of a group gives the same group, which holds its chain", () => {
  forAllGames(({ position }) => {
    for (const stone of position.stones("black")) {
      const group = groupAt(position, stone);
      expect(groupAt(position, group.at(-1))).toEqual(group);
      expect(group).toEqual(expect.arrayContaining(position.chain(stone).stones));
    }
  });
});
