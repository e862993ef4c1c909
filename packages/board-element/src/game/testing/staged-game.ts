import {
  decide,
  evolve,
  foldMatch,
  startMatch,
  type Command,
  type Match,
  type MatchEvent,
  type Terms,
} from "@hinoki-go/rules/match";
import { define } from "../../element/define.js";
import "../define.js";
import { GoGame } from "../go-game.js";
import type { Action, GameState, RoomState, SourceHost } from "../sources/source.js";

export interface StagedMatch extends Partial<Pick<GameState, "seats" | "computer" | "engineFailed">> {
  terms?: Partial<Terms>;
  /** Points and passes, by turns. */
  moves?: string;
  /** What happens after the moves. */
  then?: Command[];
  room?: Partial<RoomState>;
  /** How long ago all of that was, in milliseconds. */
  ago?: number;
}

const ROOM: RoomState = {
  url: "https://example.org/game/staged",
  players: { black: { name: "Kaede", rank: "9k" }, white: { name: "Momiji", rank: "8k?" } },
  connected: true,
  ahead: 0,
};

function run(events: MatchEvent[], command: Command, at: number): MatchEvent[] {
  const outcome = decide(foldMatch(events), command, at);
  if (outcome.refusal) throw new Error(`${JSON.stringify(command)} was refused: ${outcome.refusal}`);
  return [...events, ...outcome.events];
}

/** The events of a staged match. It is a local one unless the stage has a room. */
export function eventsOf({ terms, moves = "", then = [], room, ago = 0 }: StagedMatch): MatchEvent[] {
  const at = Date.now() - ago;
  const usual: Pick<Terms, "kind" | "time"> = room
    ? { kind: "friendly", time: { type: "clock", minutes: 10, increment: 5 } }
    : { kind: "local", time: { type: "none" } };
  let events = startMatch({ size: 9, komi: 7.5, handicap: 0, ...usual, ...terms }, at);
  for (const point of moves.split(/\s+/).filter(Boolean)) {
    events = run(events, { type: "play", point, color: foldMatch(events).game.toPlay }, at);
  }
  return then.reduce((before, command) => run(before, command, at), events);
}

/** A `<go-game>` that shows any state without an engine or a site, for stories and tests. */
export class StagedGame extends GoGame {
  stage: StagedMatch = {};
  /** What the player has done. */
  readonly sent: Action[] = [];
  private host!: SourceHost;
  events: MatchEvent[] = [];
  private match: Match | undefined;

  /** Lets the other side, or the room, act. */
  happen(command: Command): void {
    this.events = run(this.events, command, Date.now());
    this.restage();
  }

  restage(change: StagedMatch = {}): void {
    const { seats = ["black"], computer, room, engineFailed } = Object.assign(this.stage, change);
    const fresh = this.events.slice(this.match?.length ?? 0);
    this.match = this.match ? fresh.reduce(evolve, this.match) : foldMatch(fresh);
    this.host.show({
      match: this.match,
      events: this.events,
      seats,
      computer,
      engineFailed,
      room: room && { ...ROOM, ...room },
    });
  }

  protected override async loadSource(): ReturnType<GoGame["loadSource"]> {
    return (host) => {
      this.host = host;
      this.match = undefined;
      this.events = eventsOf(this.stage);
      this.restage();
      return { send: (action) => this.take(action), close: () => undefined };
    };
  }

  private take(action: Action): void {
    this.sent.push(action);
    if (action.type === "chat" || action.type === "rematch" || action.type === "retry") return;
    const command = { ...action, color: action.color ?? this.stage.seats?.[0] ?? "black" };
    const { refusal } = decide(this.match as Match, command, Date.now());
    if (refusal) this.host.refuse(refusal);
    else this.happen(command);
  }
}

define("staged-game", StagedGame);
