import { isLive, type PublicPlayer } from "@hinoki-go/rules/match";
import {
  adjustTerms,
  LIMITS,
  OPEN_CHALLENGE_LIFETIME,
  termsForTaker,
  type LobbyRefusal,
  type MessageFromLobby,
  type OpenChallenge,
} from "@hinoki-go/rules/protocol";
import { randomId } from "../protocol/room-names.js";
import type { AskSite, PairRefused } from "../protocol/site-requests.js";
import type { OpenSockets } from "../room/open-sockets.js";
import type { Storage } from "../room/storage.js";
import { ExpiringStore } from "./expiring-store.js";
import type { GameOpener } from "./game-opener.js";
import type { LobbyLists } from "./lobby-lists.js";
import { Turns } from "./turns.js";

type Offer = Pick<OpenChallenge, "terms" | "ranks" | "fair">;
type Answer = Promise<LobbyRefusal | PairRefused | undefined>;

interface Stored extends OpenChallenge {
  /** Stored before the site is asked, so that the same player's second try gives the same game. */
  attempt?: { by: string; game: string };
}

interface Parts {
  storage: Storage;
  sockets: OpenSockets<MessageFromLobby>;
  askSite: AskSite;
  lists: LobbyLists;
  opener: GameOpener;
  /** The player is here, or may be about to come back. */
  isAround(player: string): boolean;
}

const offerText = ({ terms, ranks, fair }: Offer): string => JSON.stringify([terms, ranks, !!fair]);

/** Challenges that anyone who fits may take. Live ones last while their player is here; the others wait. */
export class OpenChallenges {
  private readonly stored: ExpiringStore<Stored>;
  /** By poster: a second taker waits to see whether the first gets the game. */
  private readonly turns = new Turns();

  constructor(private readonly parts: Parts) {
    this.stored = new ExpiringStore(parts.storage, "open-challenge:");
  }

  /** Returns the players whose live challenges were open when the lobby stopped. */
  async load(): Promise<string[]> {
    await this.stored.load();
    const all = this.where(() => true);
    this.parts.lists.restoreOpenChallenges(all);
    return all.filter(({ terms }) => isLive(terms)).map(({ by }) => by.id);
  }

  postedBy(player: string): OpenChallenge[] {
    return this.where(({ by }) => by.id === player);
  }

  post(by: PublicPlayer, { terms: wanted, ranks, fair }: Offer, now: number): Answer {
    const { askSite, isAround } = this.parts;
    const terms = fair || by.bot ? adjustTerms(wanted, { kind: "friendly" }) : wanted;
    const offer = { terms, ranks, fair: fair || undefined };
    const live = isLive(terms);
    return this.turns.run(by.id, async () => {
      const own = this.postedBy(by.id);
      if (own.some((each) => offerText(each) === offerText(offer))) return void this.inform(by.id);
      if (own.length >= LIMITS.postedChallenges) return "too-many-challenges";
      const answer = await askSite({ type: "check-pair", players: [by.id], live });
      if (!answer.ok) return answer;
      if (live && !isAround(by.id)) return "not-here";
      if (this.stored.size >= LIMITS.listedChallenges) return "list-full";
      const expires = now + OPEN_CHALLENGE_LIFETIME[live ? "live" : "correspondence"];
      return void (await this.put({ id: randomId(), by, ...offer, expires }));
    });
  }

  async withdraw(player: string, id: string, now: number): Answer {
    return this.turns.run(player, async () => {
      const challenge = this.stored.get(id, now);
      if (challenge?.by.id !== player) return "no-challenge";
      return void (await this.remove([challenge]));
    });
  }

  /** A correspondence game begins at once. A live one waits in its set-up until the poster has come. */
  async take(taker: PublicPlayer, id: string, now: number): Answer {
    const poster = this.stored.get(id, now)?.by.id;
    if (!poster) return "already-taken";
    return this.turns.run(poster, async () => {
      const challenge = this.stored.get(id, now);
      if (!challenge) return "already-taken";
      const terms = termsForTaker(challenge, taker);
      if (typeof terms === "string") return terms;
      if (isLive(terms) && !this.parts.sockets.has(poster)) return "not-here";
      const game = challenge.attempt?.by === taker.id ? challenge.attempt.game : randomId();
      await this.stored.put(id, { ...challenge, attempt: { by: taker.id, game } });
      const players: [string, string] = [poster, taker.id];
      const accepted = isLive(terms) ? [taker.id] : players;
      const refusal = await this.parts.opener.open({ players, terms, game, accepted });
      if (!refusal) await this.remove([challenge]);
      return refusal;
    });
  }

  /** A player has gone, or has found a live game. */
  withdrawLive(player: string): Promise<void> {
    return this.remove(this.postedBy(player).filter(({ terms }) => isLive(terms)));
  }

  forget(player: string): Promise<void> {
    return this.remove(this.postedBy(player));
  }

  /** A player has a new name or rating. */
  async update(by: PublicPlayer): Promise<void> {
    await Promise.all(this.postedBy(by.id).map((challenge) => this.put({ ...challenge, by })));
  }

  sweep(now: number): Promise<void> {
    return this.remove(this.where(({ expires }) => now >= expires));
  }

  private where(matches: (challenge: OpenChallenge) => boolean): OpenChallenge[] {
    return this.stored.valuesWhere(matches).map(({ attempt: _, ...challenge }) => challenge);
  }

  private async put(challenge: OpenChallenge): Promise<void> {
    const storing = this.stored.put(challenge.id, challenge);
    this.parts.lists.noteOpenChallenge(challenge.id, challenge);
    await storing;
    this.inform(challenge.by.id);
  }

  private async remove(challenges: OpenChallenge[]): Promise<void> {
    const removing = this.stored.remove(challenges.map(({ id }) => id));
    for (const { id } of challenges) this.parts.lists.noteOpenChallenge(id);
    await removing;
    for (const poster of new Set(challenges.map(({ by }) => by.id))) this.inform(poster);
  }

  private inform(poster: string): void {
    this.parts.sockets.tell(poster, { type: "posted", challenges: this.postedBy(poster) });
  }
}
