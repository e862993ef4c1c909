import { isLive, type PublicPlayer } from "@hinoki-go/rules/match";
import type {
  Challenge,
  LobbyRefusal,
  MessageFromLobby,
  OnlineTerms,
  Wishes,
} from "@hinoki-go/rules/protocol";
import type { AskSite, PairRefused } from "../protocol/site-requests.js";
import type { OpenSockets } from "../room/open-sockets.js";
import { Matchmaker, mayBeLive, type Seek } from "./matchmaker.js";
import type { LobbyLists } from "./lobby-lists.js";
import type { GameOpener } from "./game-opener.js";
import { Turns } from "./turns.js";

const TICK = 1000;

type PairingAnswer = LobbyRefusal | PairRefused | undefined;

/** Brings two people together: runs the matchmaker, asks the site's leave, and keeps those concerned informed. */
export class Pairing {
  private readonly matchmaker = new Matchmaker((player) => this.sockets.has(player));
  private readonly byName = new Turns();
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly sockets: OpenSockets<MessageFromLobby>,
    private readonly askSite: AskSite,
    private readonly lists: LobbyLists,
    private readonly opener: GameOpener,
  ) {}

  stateOf(player: string): MessageFromLobby {
    return this.matchmaker.stateOf(player);
  }

  /** `stillWanted` is asked after the site has answered. */
  async challenge(from: PublicPlayer, id: string, stillWanted = (): boolean => true): Promise<PairingAnswer> {
    if (id === from.id) return "yourself";
    const other = this.sockets.player(id);
    if (!other) return "not-here";
    const terms = this.matchmaker.termsBetween(from, other);
    const live = isLive(terms);
    const answer = await this.askSite({ type: "check-pair", players: [from.id, id], live });
    if (!answer.ok) return answer;
    const to = this.sockets.player(id);
    if (!to || !this.sockets.has(from.id) || !stillWanted()) return "not-here";
    const crossing = this.matchmaker.take(id, from.id);
    if (crossing) return this.meet([id, from.id], crossing.terms);
    const allowed = this.matchmaker.challenge(from, to, terms, Date.now());
    this.inform();
    return allowed ? undefined : "too-many-challenges";
  }

  async accept(player: string, challenger: string): Promise<PairingAnswer> {
    const challenge = this.matchmaker.take(challenger, player);
    return challenge ? this.meet([challenger, player], challenge.terms) : "no-challenge";
  }

  decline(player: string, other: string): void {
    this.matchmaker.take(player, other);
    const declined = this.matchmaker.take(other, player);
    this.inform(declined ? [declined] : [], "declined");
  }

  /** One after another, so that the site can tell a challenge that was sent twice. */
  async challengeByName(from: string, name: string, terms: OnlineTerms): Promise<PairingAnswer> {
    if (isLive(terms)) return "not-correspondence";
    return this.byName.run(from, () => this.openByName(from, name, terms));
  }

  /** The search begins at once. It ends with the reason if the site could give its player no such game. */
  async seek(player: PublicPlayer, wishes: Wishes, now: number): Promise<PairingAnswer> {
    const live = mayBeLive(wishes);
    if (live && this.lists.playing().has(player.id)) {
      this.stopSeeking(player.id);
      return { ok: false, reason: "already-playing", player: player.id };
    }
    this.matchmaker.seek(player, wishes, now);
    this.pairSeekers(now);
    if (!this.matchmaker.isSeeking(player.id)) return undefined;
    const answer = await this.askSite({ type: "check-pair", players: [player.id], live }).catch(
      () => undefined,
    );
    if (!answer || answer.ok) return undefined;
    this.stopSeeking(player.id);
    return answer;
  }

  stopSeeking(player: string): void {
    this.matchmaker.stopSeeking(player);
    this.inform();
  }

  /** A player has left, or has found a game. */
  withdraw(player: string): void {
    this.inform(this.matchmaker.withdraw(player), "left");
  }

  /** A player's live game has begun, whichever way they came to it. */
  withdrawLive(player: string): void {
    this.inform(this.matchmaker.withdrawLive(player), "left");
  }

  update(player: PublicPlayer): void {
    this.matchmaker.update(player);
    this.inform();
  }

  private async openByName(from: string, name: string, terms: OnlineTerms): Promise<PairingAnswer> {
    const { player } = await this.askSite({ type: "find-player", name });
    if (!player) return "unknown-player";
    return player.id === from
      ? "yourself"
      : this.opener.open({ players: [from, player.id], terms, accepted: [from], called: [from] });
  }

  /** Both are taken off the market first, so that neither is promised twice while the site is asked. */
  private meet(players: [string, string], terms: OnlineTerms): Promise<PairRefused | undefined> {
    for (const player of players) this.withdraw(player);
    return this.opener.open({ players, terms });
  }

  private pairSeekers(now: number): void {
    for (const { seeks, terms } of this.matchmaker.takePairs(now)) void this.meetSeekers(seeks, terms);
    this.inform();
  }

  private async meetSeekers([one, other]: [Seek, Seek], terms: OnlineTerms): Promise<void> {
    const refusal = await this.meet([one.player.id, other.player.id], terms).catch(
      () => "unavailable" as const,
    );
    if (!refusal) return;
    if (refusal !== "unavailable") one.barred.add(other.player.id);
    for (const seek of [one, other]) {
      const { id } = seek.player;
      // Someone who did not ask for correspondence can still have a live game.
      const isHopeless =
        refusal !== "unavailable" &&
        refusal.player === id &&
        (refusal.reason !== "too-many-games" || !mayBeLive(seek.wishes));
      if (isHopeless) this.sockets.tell(id, { type: "refused", reason: refusal.reason, player: id });
      else if (this.sockets.has(id)) this.matchmaker.restore(seek);
    }
    this.inform();
  }

  private tick(now: number): void {
    this.timer = undefined;
    this.inform(this.matchmaker.expire(now), "expired");
    this.pairSeekers(now);
    for (const [from, to] of this.matchmaker.takeSuggestions(() => this.lists.free(), now)) {
      // The seeker did not ask for this challenge, so a refusal is no news.
      this.challenge(from, to.id, () => this.matchmaker.isSeeking(from.id)).catch(() => undefined);
    }
  }

  private inform(unanswered: Challenge[] = [], reason: "declined" | "expired" | "left" = "left"): void {
    for (const { from, to } of unanswered) {
      if (!this.matchmaker.isSeeking(from.id))
        this.sockets.tell(from.id, { type: "unanswered", by: to, reason });
    }
    for (const player of this.matchmaker.takeChanged()) this.sockets.tell(player, this.stateOf(player));
    if (!this.matchmaker.isIdle) this.timer ??= setTimeout(() => this.tick(Date.now()), TICK);
  }
}
