import type { OnlineTerms, SetUp } from "@hinoki-go/party/protocol";
import type { ReactiveControllerHost } from "lit";

const SECOND_LOOK_MS = 900;

/** A click just after the other's change was already on its way, and must not accept what was not seen. */
export class SecondLook {
  /** The terms before that change, while the look lasts. Accept rests, and one's own change starts from these. */
  seen?: OnlineTerms;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly host: Pick<ReactiveControllerHost, "requestUpdate">) {}

  /** `accepted`: the player accepts the new terms, so they are the player's own. */
  follow(before: SetUp | undefined, after: SetUp, accepted: boolean): void {
    if (accepted) return this.end();
    if (!before || before.revision === after.revision) return;
    this.seen ??= before.terms;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.end(), SECOND_LOOK_MS);
  }

  private end(): void {
    this.seen = undefined;
    this.host.requestUpdate();
  }
}
