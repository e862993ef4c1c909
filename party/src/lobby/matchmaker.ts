import { isLive, type PublicPlayer } from "@hinoki-go/rules/match";
import {
  DEFAULT_TERMS,
  LIMITS,
  sameTime,
  type Challenge,
  type MessageFromLobby,
  type OnlineTerms,
  type Wishes,
} from "@hinoki-go/rules/protocol";

const CHALLENGE_LIFETIME = 60_000;
/** A quick game begins by looking two ranks either way, and looks a rank further every four seconds. */
const FIRST_RANGE = 200;
const ELO_PER_MS = 100 / 4000;
/** If no other seeker turns up by then, free people who did not ask are challenged, one at a time. */
const CHALLENGE_OTHERS_AFTER = 15_000;
/** A seeker who would also play a program leaves people this long to turn up. */
const CHALLENGE_BOTS_AFTER = 5000;
const SEEKERS_CHALLENGE_LIFETIME = 20_000;

export interface Seek {
  player: PublicPlayer;
  wishes: Wishes;
  since: number;
  /** Those whom the site would not pair this player with. */
  barred: Set<string>;
  /** Those already challenged on this player's behalf. */
  asked: Set<string>;
}

export function mayBeLive({ time }: Wishes): boolean {
  return !time || isLive({ time });
}

function termsFor(one: Wishes, other: Wishes = {}): OnlineTerms | undefined {
  const { size = other.size, kind = other.kind, time = other.time } = one;
  if (size !== (other.size ?? size) || kind !== (other.kind ?? kind)) return undefined;
  if (time && other.time && !sameTime(time, other.time)) return undefined;
  const usual = DEFAULT_TERMS;
  return { ...usual, size: size ?? usual.size, kind: kind ?? usual.kind, time: time ?? usual.time };
}

/** Of the candidates within a seeker's range, the one of the most similar Elo. A program is never out of range. */
function nearest(seek: Seek, candidates: PublicPlayer[], now: number): PublicPlayer | undefined {
  const distance = ({ elo }: PublicPlayer): number => Math.abs(elo - seek.player.elo);
  const range = FIRST_RANGE + Math.max(0, now - seek.since) * ELO_PER_MS;
  let best: PublicPlayer | undefined;
  for (const candidate of candidates) {
    if (candidate.id === seek.player.id || seek.barred.has(candidate.id)) continue;
    if (distance(candidate) > range && !candidate.bot) continue;
    if (!best || distance(candidate) < distance(best)) best = candidate;
  }
  return best;
}

/** Challenges to people who are here, and searches for a quick game. They last as long as their players stay, so none is stored. */
export class Matchmaker {
  private challenges: Challenge[] = [];
  private readonly seeks = new Map<string, Seek>();
  private readonly changed = new Set<string>();

  /** A search rests while its player is not here, as during a reload. */
  constructor(private readonly isHere: (player: string) => boolean) {}

  get isIdle(): boolean {
    return this.challenges.length === 0 && this.seeks.size === 0;
  }

  stateOf(player: string): MessageFromLobby {
    const challenges = this.challenges.filter(({ from, to }) => from.id === player || to.id === player);
    const seek = this.seeks.get(player);
    return { type: "yours", challenges, seek: seek && { wishes: seek.wishes, since: seek.since } };
  }

  /** The players whose state has changed since the last call. */
  takeChanged(): string[] {
    const players = [...this.changed];
    this.changed.clear();
    return players;
  }

  /** A challenge from or to a seeker starts from the seeker's wishes. */
  termsBetween(from: PublicPlayer, to: PublicPlayer): OnlineTerms {
    const terms = termsFor((this.seeks.get(from.id) ?? this.seeks.get(to.id))?.wishes ?? {}) ?? DEFAULT_TERMS;
    return from.bot || to.bot ? { ...terms, kind: "friendly" } : terms;
  }

  /** False if the challenger has too many open. */
  challenge(from: PublicPlayer, to: PublicPlayer, terms: OnlineTerms, now: number): boolean {
    this.drop((each) => each.from.id === from.id && each.to.id === to.id);
    if (this.challenges.filter((each) => each.from.id === from.id).length >= LIMITS.openChallenges)
      return false;
    const own = this.seeks.get(from.id);
    const lifetime = own?.asked.has(to.id) ? SEEKERS_CHALLENGE_LIFETIME : CHALLENGE_LIFETIME;
    this.challenges.push({ from, to, terms, expires: now + lifetime });
    this.changed.add(from.id).add(to.id);
    return true;
  }

  /** Removes and returns one challenge. */
  take(from: string, to: string): Challenge | undefined {
    return this.drop((each) => each.from.id === from && each.to.id === to)[0];
  }

  expire(now: number): Challenge[] {
    // If the clock was set back, the waiting starts anew.
    for (const seek of this.seeks.values()) seek.since = Math.min(seek.since, now);
    for (const each of this.challenges) each.expires = Math.min(each.expires, now + CHALLENGE_LIFETIME);
    return this.drop(({ expires }) => now >= expires);
  }

  /** Ends a player's search and challenges, and returns the challenges of others that this leaves unanswered. */
  withdraw(player: string): Challenge[] {
    this.stopSeeking(player);
    this.drop(({ from }) => from.id === player);
    return this.drop(({ to }) => to.id === player);
  }

  /** The same for what cannot stand beside a live game. */
  withdrawLive(player: string): Challenge[] {
    if (mayBeLive(this.seeks.get(player)?.wishes ?? {})) this.stopSeeking(player);
    this.drop(({ from, terms }) => from.id === player && isLive(terms));
    return this.drop(({ to, terms }) => to.id === player && isLive(terms));
  }

  /** A player has a new name or rating. */
  update(player: PublicPlayer): void {
    const seek = this.seeks.get(player.id);
    if (seek) seek.player = player;
    for (const challenge of this.challenges) {
      const side = (["from", "to"] as const).find((each) => challenge[each].id === player.id);
      if (!side) continue;
      challenge[side] = player;
      this.changed.add(challenge.from.id).add(challenge.to.id);
    }
  }

  seek(player: PublicPlayer, wishes: Wishes, now: number): void {
    const earlier = this.seeks.get(player.id) ?? {
      since: now,
      barred: new Set<string>(),
      asked: new Set<string>(),
    };
    this.restore({ ...earlier, player, wishes });
  }

  restore(seek: Seek): void {
    this.seeks.set(seek.player.id, seek);
    this.changed.add(seek.player.id);
  }

  isSeeking(player: string): boolean {
    return this.seeks.has(player);
  }

  stopSeeking(player: string): void {
    const seek = this.seeks.get(player);
    if (!seek) return;
    this.seeks.delete(player);
    this.changed.add(player);
    this.drop(({ from, to }) => from.id === player && seek.asked.has(to.id));
  }

  /** Removes and returns the seekers who suit each other. Whoever has waited longest chooses first. */
  takePairs(now: number): { seeks: [Seek, Seek]; terms: OnlineTerms }[] {
    const pairs: { seeks: [Seek, Seek]; terms: OnlineTerms }[] = [];
    const seeks = this.activeSeeks().sort((one, other) => one.since - other.since);
    for (const seek of seeks) {
      if (!this.isSeeking(seek.player.id)) continue;
      const suitable = seeks.filter(
        ({ player, wishes, barred }) =>
          this.isSeeking(player.id) && !barred.has(seek.player.id) && termsFor(seek.wishes, wishes),
      );
      const chosen = nearest(
        seek,
        suitable.map(({ player }) => player),
        now,
      );
      const other = chosen && this.seeks.get(chosen.id);
      const terms = other && termsFor(seek.wishes, other.wishes);
      if (!other || !terms) continue;
      this.stopSeeking(seek.player.id);
      this.stopSeeking(other.player.id);
      pairs.push({ seeks: [seek, other], terms });
    }
    return pairs;
  }

  /** Whom to challenge on behalf of seekers who have found nobody. Each is named once to each seeker. */
  takeSuggestions(listFree: () => PublicPlayer[], now: number): [PublicPlayer, PublicPlayer][] {
    const engaged = new Set(this.challenges.flatMap(({ from, to }) => [from.id, to.id]));
    const suggestions: [PublicPlayer, PublicPlayer][] = [];
    let free: PublicPlayer[] | undefined;
    for (const seek of this.activeSeeks()) {
      const asksPeople = now - seek.since >= CHALLENGE_OTHERS_AFTER;
      const asksBots =
        seek.wishes.bots && seek.wishes.kind !== "rated" && now - seek.since >= CHALLENGE_BOTS_AFTER;
      if (!(asksPeople || asksBots) || engaged.has(seek.player.id)) continue;
      const candidates = (free ??= listFree()).filter(
        ({ id, bot }) =>
          (bot ? asksBots : asksPeople) && !engaged.has(id) && !this.isSeeking(id) && !seek.asked.has(id),
      );
      const chosen = nearest(seek, candidates, now);
      if (!chosen) continue;
      seek.asked.add(chosen.id);
      engaged.add(chosen.id);
      suggestions.push([seek.player, chosen]);
    }
    return suggestions;
  }

  /** A program's own search finds nobody, as nobody has asked for it. */
  private activeSeeks(): Seek[] {
    return [...this.seeks.values()].filter(({ player }) => !player.bot && this.isHere(player.id));
  }

  private drop(matches: (challenge: Challenge) => boolean): Challenge[] {
    const dropped = this.challenges.filter(matches);
    if (dropped.length > 0) this.challenges = this.challenges.filter((each) => !matches(each));
    for (const { from, to } of dropped) this.changed.add(from.id).add(to.id);
    return dropped;
  }
}
