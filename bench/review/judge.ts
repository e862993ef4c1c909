import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import { createInterface } from "node:readline";
import type { Game } from "@hinoki-go/rules";

const VISITS = 30;

/** A position's worth to Black, and the judge's move there. */
export interface Verdict {
  winRate: number;
  score: number;
  best: string;
}

interface Answer {
  error?: string;
  turnNumber?: number;
  rootInfo: { winrate: number; scoreLead: number };
  moveInfos: { move: string }[];
}

/** KataGo's analysis engine, which must be set to report from Black's side. */
export class Judge {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly lines: AsyncIterator<string>;

  /** Told the board's size, it does not pad a small board to 19×19, which is four times the work. */
  constructor(command: string, size: number) {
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
      moves: moves.map(({ color, point }) => [color, point]),
      rules: rules.scoring === "area" ? "chinese" : "japanese",
      whiteHandicapBonus: { none: "0", "per-stone": "N" }[rules.handicapCompensation as string] ?? "N-1",
      komi,
      maxVisits: VISITS,
      analyzeTurns: turns,
    };
    this.child.stdin.write(`${JSON.stringify(query)}\n`);
    const verdicts: Verdict[] = [];
    for (let left = turns.length; left > 0;) {
      const line = await this.lines.next();
      const answer = (line.done ? { error: "it ended" } : JSON.parse(line.value)) as Answer;
      if (answer.error) throw new Error(`The judge failed: ${answer.error}`);
      if (answer.turnNumber === undefined) continue;
      const { rootInfo, moveInfos } = answer;
      const verdict = {
        winRate: rootInfo.winrate,
        score: rootInfo.scoreLead,
        best: moveInfos[0]?.move ?? "pass",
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
