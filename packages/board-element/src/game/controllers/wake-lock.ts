import { isLive, timing } from "@hinoki-go/rules/match";
import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { GameState } from "../sources/source.js";

/** The board may swallow the click of a touch, and a key makes a click without a pointer. */
const TAPS = ["pointerup", "click"];

/** Keeps a player's screen awake during a live game, as a sleeping phone would lose it. */
export class WakeLock implements ReactiveController {
  private wanted = false;
  private lock: Promise<WakeLockSentinel | undefined> | undefined;

  constructor(host: ReactiveControllerHost) {
    host.addController(this);
  }

  follow(state: GameState | undefined): void {
    const isRunning =
      state &&
      (state.room ?? timing(state.match.terms.time).clock) &&
      !state.match.result &&
      isLive(state.match.terms);
    this.want(!!isRunning && state.seats.length > 0);
  }

  want(wanted: boolean): void {
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    this.renew();
  }

  hostConnected(): void {
    // The browser takes the lock away whenever the tab is hidden.
    document.addEventListener("visibilitychange", this.renew);
    for (const tap of TAPS) document.addEventListener(tap, this.askAgain, true);
  }

  hostDisconnected(): void {
    document.removeEventListener("visibilitychange", this.renew);
    for (const tap of TAPS) document.removeEventListener(tap, this.askAgain, true);
    this.follow(undefined);
  }

  /** Safari refuses the lock unless the player has just touched the page. */
  private readonly askAgain = (): void => {
    const asked = this.lock;
    void asked?.then((lock) => asked === this.lock && (!lock || lock.released) && this.renew());
  };

  private readonly renew = (): void => {
    void this.lock?.then((lock) => lock?.release());
    const asks = this.wanted && !document.hidden;
    this.lock = asks ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  };
}
