import { isLive, type PublicPlayer } from "@hinoki-go/rules/match";
import type { MessageFromLobby, OpenChallenge, RunningGame } from "@hinoki-go/rules/protocol";
import type { AskSite } from "../protocol/site-requests.js";
import type { OpenSockets, Socket } from "../room/open-sockets.js";

const REFRESH_AFTER = 60_000;
const NAMED_ON_START_PAGE = 5;

/**
 * Who is here, which games run, and the open challenges. Changes are gathered and sent as such, less often the more
 * people listen. Most sockets are on other pages and do not, so their number costs nothing here.
 */
export class LobbyLists {
  private readonly games = new Map<string, RunningGame>();
  private readonly challenges = new Map<string, OpenChallenge>();
  private readonly elsewhere = new WeakSet<Socket>();
  private readonly changedChallenges = new Set<string>();
  private readonly changedPeople = new Set<string>();
  private readonly changedGames = new Set<string>();
  /** While the site is being asked: the games of which newer word has come. */
  private newerThanAnswer?: Set<string>;
  private refreshedAt = -Infinity;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly sockets: OpenSockets<MessageFromLobby>,
    private readonly askSite: AskSite,
  ) {}

  get runningGames(): RunningGame[] {
    return [...this.games.values()];
  }

  get openChallenges(): OpenChallenge[] {
    return [...this.challenges.values()];
  }

  isFollowedBy(socket: Socket): boolean {
    return !this.elsewhere.has(socket);
  }

  follow(socket: Socket, follows: boolean): void {
    if (follows) this.elsewhere.delete(socket);
    else this.elsewhere.add(socket);
  }

  tellFollowers(message: MessageFromLobby): void {
    this.sockets.send(this.followers(), message);
  }

  whoIsHere(): { count: number; strongest: PublicPlayer[] } {
    const playing = this.runningGames.flatMap(({ terms, black, white }) =>
      isLive(terms) ? [black, white] : [],
    );
    const byId = new Map([...playing, ...this.sockets.players()].map((player) => [player.id, player]));
    const people = [...byId.values()].filter(({ bot }) => !bot).sort((one, other) => other.elo - one.elo);
    return { count: people.length, strongest: people.slice(0, NAMED_ON_START_PAGE) };
  }

  /** The ids of those in a live game. */
  playing(): Set<string> {
    const live = this.runningGames.filter(({ terms }) => isLive(terms));
    return new Set(live.flatMap(({ black, white }) => [black.id, white.id]));
  }

  free(): PublicPlayer[] {
    const playing = this.playing();
    return this.sockets.players().filter(({ id }) => !playing.has(id));
  }

  /** Someone came, went or changed. */
  notePerson(id: string): void {
    this.changedPeople.add(id);
    this.sendSoon();
  }

  /** A running game keeps the ratings with which it began, but follows a name. */
  rename({ id, name }: Pick<PublicPlayer, "id" | "name">): void {
    for (const game of this.games.values()) {
      const color = (["black", "white"] as const).find((each) => game[each].id === id);
      if (color) this.noteGame(game.id, { ...game, [color]: { ...game[color], name } });
    }
  }

  /** A game began or, without `game`, ended. */
  noteGame(id: string, game?: RunningGame): void {
    this.newerThanAnswer?.add(id);
    if (JSON.stringify(game) === JSON.stringify(this.games.get(id))) return;
    if (game) this.games.set(id, game);
    else this.games.delete(id);
    this.changedGames.add(id);
    this.sendSoon();
  }

  restoreOpenChallenges(challenges: OpenChallenge[]): void {
    for (const challenge of challenges) this.challenges.set(challenge.id, challenge);
  }

  /** A challenge was posted or changed or, without `challenge`, closed. */
  noteOpenChallenge(id: string, challenge?: OpenChallenge): void {
    if (challenge) this.challenges.set(id, challenge);
    else this.challenges.delete(id);
    this.changedChallenges.add(id);
    this.sendSoon();
  }

  /** Takes the site's list of games now and then, which makes up for any lost notice. */
  async refreshIfStale(now: number): Promise<void> {
    if (this.newerThanAnswer || Math.abs(now - this.refreshedAt) < REFRESH_AFTER) return;
    const newer = (this.newerThanAnswer = new Set<string>());
    try {
      const { games } = await this.askSite({ type: "running-games" });
      const listed = new Map(games.map((game) => [game.id, game]));
      for (const id of [...this.games.keys(), ...listed.keys()])
        if (!newer.has(id)) this.noteGame(id, listed.get(id));
      this.refreshedAt = now;
    } catch (error) {
      console.error(`The site did not list its games: ${String(error)}`);
      this.refreshedAt = now - REFRESH_AFTER + 5000;
    } finally {
      this.newerThanAnswer = undefined;
    }
  }

  private followers(): Socket[] {
    return this.sockets.all().filter((socket) => this.isFollowedBy(socket));
  }

  private sendSoon(): void {
    this.timer ??= setTimeout(() => this.sendChanges(), 50 + this.followers().length);
  }

  private sendChanges(): void {
    this.timer = undefined;
    const changes = [this.changedPeople, this.changedGames, this.changedChallenges];
    const [people, games, challenges] = changes.map((ids) => [...ids]);
    for (const ids of changes) ids.clear();
    if (challenges.length > 0) {
      const posted = challenges.flatMap((id) => this.challenges.get(id) ?? []);
      const closed = challenges.filter((id) => !this.challenges.has(id));
      this.tellFollowers({ type: "open-challenges", posted, closed });
    }
    if (games.length > 0) {
      const started = games.flatMap((id) => this.games.get(id) ?? []);
      this.tellFollowers({ type: "games", started, ended: games.filter((id) => !this.games.has(id)) });
    }
    if (people.length > 0) {
      const joined = people.flatMap((id) => this.sockets.player(id) ?? []);
      this.tellFollowers({
        type: "people",
        joined,
        left: people.filter((id) => !this.sockets.has(id)),
      });
    }
  }
}
