import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import { createInterface } from "node:readline";
import { formatPoint, type Game } from "@hinoki-go/rules";

const USUAL_VISITS = 30;
const LIKELY_MOVES = 5;

/** A position's worth to Black, and the judge's move there. */
export interface Verdict {
  winRate: number;
  score: number;
  best: string;
  /** The likeliest moves before any reading, likeliest first. */
  likely: string[];
}

interface Answer {
  error?: string;
  turnNumber?: number;
  rootInfo: { winrate: number; scoreLead: number };
  moveInfos: { move: string }[];
  /** Row by row from the top, and last the pass. */
  policy: number[];
}

function likelyMoves(policy: number[], { position }: Game): string[] {
  const { width, height } = position;
  return [...policy.keys()]
    .sort((a, b) => policy[b] - policy[a])
    .slice(0, LIKELY_MOVES)
    .map((at) =>
      at === width * height ? "pass" : formatPoint(at % width, Math.floor(at / width), position),
    );
}

/** KataGo's analysis engine, which must be set to report from Black's side. */
export class Judge {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly lines: AsyncIterator<string>;

  /** Told the board's size, it does not pad a small board to 19×19, which is four times the work. */
  constructor(
    command: string,
    size: number,
    private readonly visits = USUAL_VISITS,
  ) {
    this.child = spawn(`exec ${command} -override-config maxBoardSizeForNNBuffer=${size}`, { shell: true });
    this.child.stderr.resume();
    this.lines = createInterface(this.child.stdout)[Symbol.asyncIterator]();
  }

  /** The verdicts after each of these numbers of moves; by default on the last position alone. */
  async judge(game: Game, turns: number[] = [game.moveNumber]): Promise<Verdict[]> {
    const { start, komi, rules, moves } = game;
    const query = {
      id: "review",
      boardXSize: start.width,
      boardYSize: start.height,
      initialStones: (["black", "white"] as const).flatMap((color) =>
        start.stones(color).map((point) => [color, point]),
      ),
      initialPlayer: moves[0]?.color ?? game.toPlay,
      moves: moves.map(({ color, point }) => [color, point]),
      rules: rules.scoring === "area" ? "chinese" : "japanese",
      whiteHandicapBonus: { none: "0", "per-stone": "N" }[rules.handicapCompensation as string] ?? "N-1",
      komi,
      maxVisits: this.visits,
      includePolicy: true,
      analyzeTurns: turns,
    };
    this.child.stdin.write(`${JSON.stringify(query)}\n`);
    const verdicts: Verdict[] = [];
    for (let left = turns.length; left > 0;) {
      const line = await this.lines.next();
      const answer = (line.done ? { error: "it ended" } : JSON.parse(line.value)) as Answer;
      if (answer.error) throw new Error(`The judge failed: ${answer.error}`);
      if (answer.turnNumber === undefined) continue;
      const { rootInfo, moveInfos, policy } = answer;
      const verdict = {
        winRate: rootInfo.winrate,
        score: rootInfo.scoreLead,
        best: moveInfos[0]?.move ?? "pass",
        likely: likelyMoves(policy, game),
      };
      verdicts[turns.indexOf(answer.turnNumber)] = verdict;
      left--;
    }
    return verdicts;
  }

  close(): void {
    this.child.stdin.end();
  }
}
