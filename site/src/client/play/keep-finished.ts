import { opponent, type Color } from "@hinoki-go/rules";
import { foldMatch, matchToRecord } from "@hinoki-go/rules/match";
import { writeSgf } from "@hinoki-go/rules/sgf";
import { achievementsAgainstComputer } from "../../api/achievements-of-win.js";
import { playText } from "../../language/en/play.js";
import { translate } from "../language.js";
import { levelNames } from "../records/game-text.js";
import { saveLocalGame } from "../records/local-games.js";
import { progress } from "../records/progress.js";
import { lastChoice } from "./choice.js";
import type { CurrentGame } from "./current-games.js";
import { levelRecord, suggestedRank, withResult } from "./level-record.js";

/** Puts a game that is over into My games and the record of its level. False if storage refused it. */
export async function keepIfFinished({ id, game }: CurrentGame): Promise<boolean> {
  const { events, computer } = game;
  if (events.at(-1)?.type !== "ended") return true;
  const match = foldMatch(events);
  const against = computer && { level: computer.level, rank: computer.rank, color: opponent(computer.color) };
  const before = levelRecord.get();
  const after = withResult(before, { id, game });
  // Only once: the next account to open the page finds the same finished game there.
  if (against && after !== before) {
    levelRecord.set(after);
    progress.award(achievementsAgainstComputer(match, against.color, against.rank ?? against.level));
    const choice = lastChoice.get();
    const [was, next] = [before, after].map(suggestedRank);
    if (choice.rank && next !== was) lastChoice.set({ ...choice, rank: next });
  }
  const name = (color: Color): string =>
    color === computer?.color
      ? `Hinoki (${computer.rank ?? levelNames()[computer.level]})`
      : translate(playText).colors[color];
  const sgf = writeSgf(matchToRecord(match, { black: name("black"), white: name("white") }));
  return saveLocalGame(id, match, sgf, against, game);
}
