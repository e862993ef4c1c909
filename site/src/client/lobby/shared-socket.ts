// One socket for all tabs. Web Locks and shared workers would elect a tab too, but the first needs https, which a
// club's own network lacks, and neither gets the socket away from a tab that a phone has frozen.

const ANSWER_MS = 200;
const LOOK_EVERY_MS = 20_000;

/** When a tab took the socket. Of two claims, the later stands. */
type Claim = number;

type Note<Message, State> =
  | { type: "who-holds"; known: Claim | undefined }
  | { type: "holding"; claim: Claim; state?: State }
  | { type: "heard"; claim: Claim; message: Message }
  | { type: "released" }
  | { type: "needs"; tab: number; needs: boolean };

interface Tab<Message, State> {
  /** This tab has taken the socket, or has lost it. */
  connect(): void;
  disconnect(): void;
  /** All that the holder knows, for a tab that joins. */
  state(): State;
  adopt(state: State): void;
  /** What the holder has passed on. */
  hear(message: Message): void;
  /** `isNeeded` may have changed. */
  needsChanged(): void;
}

type Channel = Pick<BroadcastChannel, "postMessage" | "onmessage">;

/** Decides which tab holds the socket: the one that last had something to send, or found nobody holding it. */
export class SharedSocket<Message, State> {
  holds = false;
  private isJoined = false;
  private claim: Claim | undefined;
  private readonly id = Math.random();
  private readonly needing = new Set<number>();
  private unanswered: ReturnType<typeof setTimeout> | undefined;
  private looking: ReturnType<typeof setInterval> | undefined;

  constructor(
    private readonly channel: Channel,
    private readonly tab: Tab<Message, State>,
  ) {
    channel.onmessage = ({ data }) => this.isJoined && this.read(data as Note<Message, State>);
  }

  /** Whether any tab needs more than the least that the socket brings. */
  get isNeeded(): boolean {
    return this.needing.size > 0;
  }

  need(needs: boolean): void {
    this.post({ type: "needs", tab: this.id, needs });
    this.noteNeed(this.id, needs);
  }

  join(): void {
    if (this.isJoined) return;
    this.isJoined = true;
    this.looking = setInterval(() => this.look(), LOOK_EVERY_MS);
    this.look();
  }

  leave(): void {
    clearInterval(this.looking);
    this.stopWaiting();
    if (this.holds) this.post({ type: "released" });
    this.yield();
    [this.isJoined, this.claim] = [false, undefined];
  }

  /** Takes the socket if its holder does not answer. */
  look(): void {
    if (!this.isJoined || this.holds) return;
    this.post({ type: "who-holds", known: this.claim });
    this.unanswered ??= setTimeout(() => this.take(), ANSWER_MS);
  }

  take(): void {
    this.stopWaiting();
    if (!this.isJoined || this.holds) return;
    this.holds = true;
    this.claim = Math.max(Date.now(), Math.ceil(this.claim ?? 0)) + this.id;
    for (const tab of this.needing) if (tab !== this.id) this.needing.delete(tab);
    this.post({ type: "holding", claim: this.claim });
    this.tab.connect();
  }

  passOn(message: Message): void {
    if (this.holds && this.claim) this.post({ type: "heard", claim: this.claim, message });
  }

  private read(note: Note<Message, State>): void {
    if (note.type === "needs") return this.noteNeed(note.tab, note.needs);
    if (note.type === "released") return this.take();
    if (note.type === "who-holds") return this.answer(note.known);
    if (note.claim < (this.claim ?? 0)) return this.answer(note.claim);
    this.stopWaiting();
    if (note.claim !== this.claim) {
      this.claim = note.claim;
      this.yield();
      if (this.needing.has(this.id)) this.need(true);
    }
    if (note.type === "heard") this.tab.hear(note.message);
    else if (note.state) this.tab.adopt(note.state);
  }

  private answer(known: Claim | undefined): void {
    const { holds, claim } = this;
    if (holds && claim)
      this.post({ type: "holding", claim, ...(known !== claim && { state: this.tab.state() }) });
  }

  private noteNeed(tab: number, needs: boolean): void {
    if (needs) this.needing.add(tab);
    else this.needing.delete(tab);
    this.tab.needsChanged();
  }

  private yield(): void {
    if (!this.holds) return;
    this.holds = false;
    this.tab.disconnect();
  }

  private stopWaiting(): void {
    clearTimeout(this.unanswered);
    this.unanswered = undefined;
  }

  private post(note: Note<Message, State>): void {
    this.channel.postMessage(note);
  }
}
