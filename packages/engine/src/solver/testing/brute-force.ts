import { neighbors, type Color, type Point } from "@hinoki-go/rules";
import type { Fate, Problem, Convention } from "../problem.js";

/*
 * The same questions as the solver's, answered without any of its ideas or code: list every position that can
 * arise, play until the target is really captured, and find the winner by fixed points over that whole graph.
 */
interface BruteState {
  /** A sign for each point of the board: "A"ttacker, "D"efender or ".". */
  board: string;
  attackerToPlay: boolean;
  ko: number;
  /** Who may retake a ko at once. */
  threats: "A" | "D" | "none";
  attackerPassed: boolean;
}

interface Edge {
  to: number;
  point: number;
  threat: boolean;
}

const PASS = -1;
const CAPTURED = 0;

function explore(problem: Problem, toPlay: Color, threats: "A" | "D", convention: Convention) {
  const { position, target, region } = problem;
  const defender = position.at(target)!;
  const open = [...new Set([...region, ...position.chain(target)!.stones])];
  const fringe = open
    .flatMap((point) => neighbors(point, position))
    .filter((p) => !open.includes(p) && !position.at(p));
  const points = [
    ...new Set([...open, ...fringe].flatMap((point) => [point, ...neighbors(point, position)])),
  ];
  const next = points.map((point) => neighbors(point, position).map((p) => points.indexOf(p)));
  const outside = points.map((point) => !open.includes(point));
  const playable = {
    D: points.map((p) => open.includes(p)),
    A: points.map((p) => open.includes(p) || fringe.includes(p)),
  };

  function captives(board: string[], first: number) {
    const chain = [first];
    for (const stone of chain) {
      if (outside[stone] || (board[stone] === "D" && problem.exits?.includes(points[stone]))) return [];
      for (const other of next[stone]) {
        if (board[other] === ".") return [];
        if (board[other] === board[first] && !chain.includes(other)) chain.push(other);
      }
    }
    return chain;
  }

  function after(now: BruteState, point: number): BruteState | undefined {
    const turn = { ...now, attackerToPlay: !now.attackerToPlay, ko: PASS, attackerPassed: false };
    if (point === PASS) {
      if (now.attackerToPlay)
        return { ...turn, attackerPassed: now.threats === "D" && convention === "endless" };
      return now.attackerPassed ? { ...turn, threats: "none" } : turn;
    }
    const me = now.attackerToPlay ? "A" : "D";
    if (!playable[me][point] || now.board[point] !== "." || (point === now.ko && now.threats !== me))
      return undefined;
    const board = [...now.board];
    board[point] = me;
    const taken = new Set(
      next[point].flatMap((p) => (p >= 0 && !`.${me}`.includes(board[p]) ? captives(board, p) : [])),
    );
    const isOut = me === "D" && problem.exits?.includes(points[point]);
    const alone = !outside[point] && !isOut && next[point].every((p) => !`.${me}`.includes(board[p]));
    for (const stone of taken) board[stone] = ".";
    if (captives(board, point).length) return undefined;
    return { ...turn, board: board.join(""), ko: alone && taken.size === 1 ? [...taken][0] : PASS };
  }

  const board = points.map((p) => (!position.at(p) ? "." : position.at(p) === defender ? "D" : "A")).join("");
  const first: BruteState = {
    board,
    attackerToPlay: toPlay !== defender,
    ko: PASS,
    threats,
    attackerPassed: false,
  };
  const situations = [first, first];
  const numbers = new Map([[Object.values(first).join(), 1]]);
  const edges: Edge[][] = [[]];
  for (let index = 1; index < situations.length; index++) {
    edges[index] = [PASS, ...points.keys()].flatMap((point) => {
      const reached = after(situations[index], point);
      if (!reached) return [];
      if (reached.board[points.indexOf(target)] === ".") return [{ to: CAPTURED, point, threat: false }];
      const key = Object.values(reached).join();
      if (!numbers.has(key)) numbers.set(key, situations.push(reached) - 1);
      return [{ to: numbers.get(key)!, point, threat: point !== PASS && point === situations[index].ko }];
    });
  }
  return { points, situations, edges };
}

function fixedPoint(start: boolean[], improve: (wins: boolean[]) => boolean[]) {
  for (let wins = start; ;) {
    const improved = improve(wins);
    if (improved.every((value, index) => value === wins[index])) return wins;
    wins = improved;
  }
}

/** For each first move, whether the attacker then wins, when `threats` has the ko threats. */
function attackerWins(problem: Problem, toPlay: Color, threats: "A" | "D", convention: Convention) {
  const { points, situations, edges } = explore(problem, toPlay, threats, convention);
  const all = (value: boolean) => situations.map(() => value);
  const step = (wins: (edge: Edge, from: BruteState) => boolean) =>
    situations.map((from, index) => {
      const good = (edge: Edge) => edge.to === CAPTURED || wins(edge, from);
      return from.attackerToPlay ? edges[index].some(good) : edges[index].every(good);
    });
  // An endless game goes by what recurs in it: first threats, then the defender's passes, then other moves.
  const threatsWin = (threats === "A") === (convention === "endless");
  const wins = fixedPoint(all(threatsWin), (onThreat) =>
    fixedPoint(all(false), (onPass) =>
      fixedPoint(all(threats === "A"), (onMove) =>
        step(
          ({ to, point, threat }, from) =>
            (threat ? onThreat : point === PASS && !from.attackerToPlay ? onPass : onMove)[to],
        ),
      ),
    ),
  );
  return new Map(edges[1].map(({ to, point }) => [points[point] ?? "pass", to === CAPTURED || wins[to]]));
}

/** The target's fate after each first move, and after a pass. */
export function bruteForce(
  problem: Problem,
  toPlay: Color,
  convention: Convention = "endless",
): Map<Point, Fate> {
  const despiteThreats = attackerWins(problem, toPlay, "D", convention);
  const withThreats = attackerWins(problem, toPlay, "A", convention);
  return new Map(
    [...withThreats].map(([move, wins]) => [move, despiteThreats.get(move) ? "dies" : wins ? "ko" : "lives"]),
  );
}
