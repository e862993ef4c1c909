import type { Color, Game, Point } from "@hinoki-go/rules";
import { GtpProgram } from "./gtp-program.js";

/** Tells a program the whole game so far. */
export async function showGame(program: GtpProgram, game: Game): Promise<void> {
  await program.ask(`boardsize ${game.position.width}`);
  await program.ask("clear_board");
  await program.ask(`komi ${game.komi}`);
  if (game.handicap > 0) await program.ask(`set_free_handicap ${game.start.stones("black").join(" ")}`);
  for (const { color, point } of game.moves) await program.ask(`play ${color} ${point}`);
}

const SURE_WIN_RATE = 0.98;

/** A third program, which names the dead stones. The rules package does the counting. */
export class Referee {
  private readonly program: GtpProgram;

  constructor(command: string) {
    this.program = new GtpProgram(command);
  }

  async deadStones(game: Game): Promise<Point[]> {
    await showGame(this.program, game);
    return (await this.program.ask("final_status_list dead")).toUpperCase().split(/\s+/).filter(Boolean);
  }

  /** The side that KataGo's network gives 98% and a lead of `margin` points, if there is one. */
  async clearLeader(game: Game, margin: number): Promise<Color | undefined> {
    await showGame(this.program, game);
    const report = await this.program.ask("kata-raw-nn 0");
    const figure = (name: string): number => Number(new RegExp(`${name} (\\S+)`).exec(report)?.[1]);
    if (figure("whiteWin") > SURE_WIN_RATE && figure("whiteLead") > margin) return "white";
    return figure("whiteLoss") > SURE_WIN_RATE && -figure("whiteLead") > margin ? "black" : undefined;
  }

  close(): void {
    this.program.close();
  }
}
