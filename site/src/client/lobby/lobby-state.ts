import {
  termsForTaker,
  type Challenge,
  type MessageFromLobby,
  type OpenChallenge,
  type RunningGame,
  type Wishes,
} from "@hinoki-go/party/protocol";
import { isLive, type ChatLine, type PublicPlayer } from "@hinoki-go/rules/match";
import type { WaitsBy } from "../your-turn/attention.js";

const KEPT_LINES = 200;

/** The lobby as its messages describe it. */
export interface LobbyState {
  /** Missing until the lobby has answered. */
  you?: PublicPlayer;
  /** This and the next three are kept up to date only while a tab shows them. */
  people: PublicPlayer[];
  games: RunningGame[];
  chat: ChatLine[];
  openChallenges: OpenChallenge[];
  /** The player's own open challenges. */
  posted: OpenChallenge[];
  challenges: Challenge[];
  seek?: { wishes: Wishes; since: number };
  /** What the player wants searched for: from the click on, and also while the connection is lost. */
  seeking?: Wishes;
}

/** Someone in the lobby, or in the live game with the id `game`. */
export interface Person {
  player: PublicPlayer;
  game?: string;
}

export const EMPTY_LOBBY: LobbyState = {
  people: [],
  games: [],
  chat: [],
  openChallenges: [],
  posted: [],
  challenges: [],
};

function changed<Item extends { id: string }>(items: Item[], added: Item[], removed: string[]): Item[] {
  const dropped = new Set([...removed, ...added.map(({ id }) => id)]);
  return [...items.filter(({ id }) => !dropped.has(id)), ...added];
}

export function evolveLobby(lobby: LobbyState, message: MessageFromLobby): LobbyState {
  switch (message.type) {
    // The rest follows at once, and until then what was known stays in sight.
    case "lobby": {
      const { you, posted, called } = message;
      const known = lobby.you && lobby.you.id !== you.id ? EMPTY_LOBBY : lobby;
      return { ...known, you, posted, seek: undefined, seeking: called ? undefined : known.seeking };
    }
    case "lists": {
      const { people, games, chat, openChallenges } = message;
      return { ...lobby, people, games, chat, openChallenges };
    }
    case "open-challenges":
      return { ...lobby, openChallenges: changed(lobby.openChallenges, message.posted, message.closed) };
    case "posted":
      return { ...lobby, posted: message.challenges };
    case "people":
      return { ...lobby, people: changed(lobby.people, message.joined, message.left) };
    case "games":
      return { ...lobby, games: changed(lobby.games, message.started, message.ended) };
    case "chat":
      return { ...lobby, chat: [...lobby.chat, message.line].slice(-KEPT_LINES) };
    case "chat-log":
      return { ...lobby, chat: message.lines };
    case "yours": {
      const { challenges, seek } = message;
      return { ...lobby, challenges, seek, seeking: (seek ?? lobby.seek) ? seek?.wishes : lobby.seeking };
    }
    // A search that the lobby has not taken up was refused, or has succeeded at once.
    case "refused":
    case "game":
      return lobby.seek ? lobby : { ...lobby, seeking: undefined };
    default:
      return lobby;
  }
}

export function livePostings({ posted }: LobbyState): OpenChallenge[] {
  return posted.filter(({ terms }) => isLive(terms));
}

/** How the player waits for an opponent who may come at any moment. */
export function waitsBy(lobby: LobbyState): WaitsBy | undefined {
  if (lobby.seeking) return "seeking";
  return livePostings(lobby).length > 0 ? "posted" : undefined;
}

export function challengesTo({ challenges, you }: LobbyState): Challenge[] {
  return challenges.filter(({ to }) => to.id === you?.id);
}

/** The open challenges: your own, then those that you may take, live ones first. A new one goes to its group's end. */
export function challengesFor({ you, posted, openChallenges }: LobbyState): OpenChallenge[] {
  if (!you) return [];
  const group = (challenge: OpenChallenge): number =>
    typeof termsForTaker(challenge, you) === "string" ? 2 : isLive(challenge.terms) ? 0 : 1;
  const others = openChallenges.filter(({ by }) => by.id !== you.id);
  return [
    ...posted,
    ...others.sort((one, other) => group(one) - group(other) || one.expires - other.expires),
  ];
}

/** The key of a refusal's text, which depends on whom it concerns. */
export function refusalKey(
  { you }: LobbyState,
  { reason, player }: MessageFromLobby & { type: "refused" },
): string {
  if (!player || player === you?.id) return reason;
  if (reason === "already-playing") return "they-are-playing";
  return reason === "too-many-games" ? "they-have-too-many" : reason;
}

/** Everyone present: you, then the free, then those who play, each by name. */
export function everyone({ you, people, games }: LobbyState): Person[] {
  const present = new Map<string, Person>(people.map((player) => [player.id, { player }]));
  for (const { id, black, white, terms } of games) {
    if (!isLive(terms)) continue;
    for (const player of [black, white])
      present.set(player.id, { player, ...present.get(player.id), game: id });
  }
  const group = ({ player, game }: Person): number => (player.id === you?.id ? 0 : game ? 2 : 1);
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return [...present.values()].sort(
    (one, other) => group(one) - group(other) || compare(one.player.name, other.player.name),
  );
}
