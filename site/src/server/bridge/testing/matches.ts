import {
  decide,
  evolve,
  foldMatch,
  startMatch,
  type Command,
  type Match,
  type Terms,
} from "@hinoki-go/rules/match";

export const BYO_YOMI = { type: "byo-yomi", minutes: 1, periods: 3, seconds: 30 } as const;

export function after(match: Match, ...commands: Command[]): Match {
  return commands.reduce(
    (before, command) => decide(before, command, 0).events!.reduce(evolve, before),
    match,
  );
}

/** A friendly 9×9 match after these moves. All of it happens at time 0. */
export function matchAfter(moves: string[], terms: Partial<Terms> = {}): Match {
  const start = startMatch(
    { size: 9, komi: 7.5, handicap: 0, time: BYO_YOMI, kind: "friendly", ...terms },
    0,
  );
  return moves.reduce(
    (match, point) => after(match, { type: "play", color: match.game.toPlay, point }),
    foldMatch(start),
  );
}
