import type { Game, Move, Point } from "@hinoki-go/rules";
import { isLive, stillStanding, type Match } from "@hinoki-go/rules/match";
import type { ReactiveControllerHost } from "lit";
import { waitingMove, type Action, type GameState, type SourceRefusal } from "../sources/source.js";
import type { GameHistory } from "./game-history.js";

/** What the player is asked before it happens. `move` is a correspondence move that waits to be sent. */
export type Question = "resign" | "leave" | "pass" | "strict" | "move";

interface ActionTarget {
  readonly state: GameState | undefined;
  send(action: Action): void;
}

/** Turns what the player does into actions, and holds back those that need a second look. */
export class PlayerInput {
  question: Question | undefined;
  /** A move that is chosen and not yet on the board: it waits for the player's yes, or for the room's. */
  pending: Move | undefined;
  private seen: { game: Game; phase: Match["phase"] } | undefined;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly source: ActionTarget,
    private readonly history: GameHistory,
    private readonly refuse: (reason: SourceRefusal) => void,
  ) {}

  /** A question is about one moment of the match, except that nobody's move changes a wish to give up. */
  follow(state: GameState | undefined): void {
    const match = state?.match;
    if (match?.phase !== this.seen?.phase) {
      this.question = undefined;
      // A player must see the marking that they confirm, and the board that the result is about.
      if (this.seen && state?.seats.length) this.history.backToGame();
    }
    if (match?.game !== this.seen?.game && this.question !== "resign" && this.question !== "leave") {
      this.question = undefined;
    }
    const point = waitingMove(state?.room);
    if (this.question !== "move" && point !== this.pending?.point)
      this.pending = match && point ? { color: match.game.toPlay, point } : undefined;
    this.seen = match;
  }

  /** A point of the board was chosen. */
  choose(point: Point): void {
    const { history } = this;
    const phase = this.source.state?.match.phase;
    if (!history.isTrying) return phase === "marking" ? this.send({ type: "flip", point }) : this.move(point);
    const refusal = history.shown.refusal(point);
    if (refusal) this.refuse(refusal);
    else history.tryOut({ color: history.shown.toPlay, point });
  }

  pass(): void {
    const match = this.source.state?.match;
    this.history.backToGame();
    if (match && this.mayMove && stillStanding(match, match.game.toPlay).length > 0) this.ask("pass");
    else this.move("pass");
  }

  /** Asks a question or, with none, drops the one that is open. */
  ask(question?: Question): void {
    this.question = question;
    this.pending = undefined;
    this.host.requestUpdate();
  }

  send(action: Action): void {
    if (action.type === "chat") this.host.requestUpdate();
    else this.ask(undefined);
    this.source.send(action);
  }

  private get mayMove(): boolean {
    const { state } = this.source;
    return !!state?.seats.includes(state.match.game.toPlay);
  }

  private move(point: Point | "pass"): void {
    const match = this.source.state?.match;
    if (!match) return;
    const refusal = this.mayMove ? match.game.refusal(point) : "not-your-turn";
    if (refusal) return this.refuse(refusal);
    if (isLive(match.terms)) return this.send({ type: "play", point });
    this.ask("move");
    this.pending = { color: match.game.toPlay, point };
  }
}
