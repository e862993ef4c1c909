import { DEFAULT_TERMS, type OnlineTerms } from "@hinoki-go/party/protocol";
import { allPoints, opponent, type Color } from "@hinoki-go/rules";
import { decide, evolve, foldMatch, startMatch, type Command, type MatchEvent } from "@hinoki-go/rules/match";

export const CORRESPONDENCE: OnlineTerms = { ...DEFAULT_TERMS, time: { type: "correspondence", days: 3 } };

export interface Story {
  /** Without one, the players agree to abort. */
  winner?: Color;
  /** A number of moves, in which Black fills the board from one end and White from the other, or the moves. */
  moves?: number | string[];
  undo?: boolean;
}

/** The events of a match that ends by resignation, as the real machine decides them. */
export function playMatch(
  terms: OnlineTerms,
  { winner, moves = 20, undo }: Story,
  startedAt: number,
): MatchEvent[] {
  const events = startMatch(terms, startedAt);
  let match = foldMatch(events);
  const send = (command: Command) => {
    const outcome = decide(match, command, startedAt + 1000 * events.length);
    if (outcome.refusal) throw new Error(`${JSON.stringify(command)} was refused: ${outcome.refusal}`);
    events.push(...outcome.events);
    match = outcome.events.reduce(evolve, match);
  };
  const points = allPoints(match.game.position);
  const play = (given?: string) => {
    const color = match.game.toPlay;
    const free = (point: string) => !match.game.refusal(point);
    send({
      type: "play",
      color,
      point: given ?? (color === "black" ? points.find(free) : points.findLast(free))!,
    });
  };
  const agree = (offer: "undo" | "abort", color: Color) => {
    send({ type: "offer", offer, color });
    send({ type: "accept", offer, color: opponent(color) });
  };

  if (undo) {
    play();
    agree("undo", opponent(match.game.toPlay));
  }
  for (const move of typeof moves === "number" ? Array<undefined>(moves) : moves) play(move);
  if (winner) send({ type: "resign", color: opponent(winner) });
  else agree("abort", "black");
  return events;
}
