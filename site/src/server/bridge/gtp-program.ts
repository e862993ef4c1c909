import { isPoint, type Point } from "@hinoki-go/rules";
import type { Match } from "@hinoki-go/rules/match";
import { GtpProcess } from "./gtp-process.js";
import { timeLeftCommand, timeSettings } from "./gtp-time.js";
import type { Program } from "./program.js";

const KATAGO_RULES = JSON.stringify({
  ko: "POSITIONAL",
  scoring: "AREA",
  tax: "NONE",
  suicide: false,
  hasButton: false,
  whiteHandicapBonus: "0",
});

/** One run of the program, and what it has been told. */
interface Run {
  gtp: GtpProcess;
  commands?: string[];
  /** The match that is on its board, by its start, and the `play` commands that lead to its position. */
  board?: { startedAt: number; plays: string[] };
}

/** Any GTP program. It is told what it has missed before each question, so an undo or a restart needs no more. */
export class GtpProgram implements Program {
  private run: Run | undefined;

  constructor(private readonly command: string) {}

  async start(): Promise<string> {
    const { gtp } = await this.started();
    return (await gtp.tryTo("name")).text.slice(0, 100);
  }

  async move(match: Match, left: () => number): Promise<string> {
    const run = await this.started();
    const knows = (command: string): boolean => knownTo(run, command);
    const plays = await catchUp(run, match);
    const color = match.game.toPlay;
    const time = timeLeftCommand(match.terms.time, color, left(), knows);
    if (time) await run.gtp.tryTo(time);
    // After a Resume the count may be strict, and then only captured stones are dead.
    const cleansUp = match.resumedAt !== undefined && knows("kgs-genmove_cleanup");
    const answer = await run.gtp.ask(`${cleansUp ? "kgs-genmove_cleanup" : "genmove"} ${color}`);
    const move = /^(pass|resign)$/i.test(answer) ? answer.toLowerCase() : answer.toUpperCase();
    plays.push(`play ${color} ${move}`);
    return move;
  }

  async deadStones(match: Match): Promise<Point[] | undefined> {
    const run = await this.started();
    await catchUp(run, match);
    const { ok, text } = await run.gtp.tryTo("final_status_list dead");
    const points = new Set(text.toUpperCase().split(/\s+/));
    return ok ? [...points].filter((point) => isPoint(point, match.game.position)) : undefined;
  }

  stop(): void {
    this.run?.gtp.stop();
    this.run = undefined;
  }

  private async started(): Promise<Run> {
    const run = (this.run ??= { gtp: new GtpProcess(this.command) });
    run.commands ??= (await run.gtp.tryTo("list_commands")).text.split(/\s+/);
    return run;
  }
}

function knownTo({ commands }: Run, command: string): boolean {
  return !!commands?.includes(command);
}

/** Brings the program's board to the match's position, and returns the list of what it has been told. */
async function catchUp(run: Run, match: Match): Promise<string[]> {
  const { startedAt, game } = match;
  const plays = game.moves.map(({ color, point }) => `play ${color} ${point}`);
  if (run.board?.startedAt !== startedAt || run.board.plays.some((play, index) => play !== plays[index])) {
    await newBoard(run, match);
    run.board = { startedAt, plays: [] };
  }
  for (const play of plays.slice(run.board.plays.length)) await run.gtp.ask(play);
  return (run.board.plays = plays);
}

async function newBoard(run: Run, { terms, game }: Match): Promise<void> {
  const { gtp } = run;
  const knows = (command: string): boolean => knownTo(run, command);
  await gtp.ask(`boardsize ${terms.size}`);
  await gtp.ask("clear_board");
  if (knows("kata-set-rules")) await gtp.tryTo(`kata-set-rules ${KATAGO_RULES}`);
  else if (knows("kgs-rules")) await gtp.tryTo("kgs-rules chinese");
  await gtp.ask(`komi ${terms.komi}`);
  const stones = game.start.stones("black");
  if (stones.length > 0 && knows("set_free_handicap")) await gtp.ask(`set_free_handicap ${stones.join(" ")}`);
  else for (const stone of stones) await gtp.ask(`play black ${stone}`);
  await gtp.tryTo(timeSettings(terms.time, knows));
}
