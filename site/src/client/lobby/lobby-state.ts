import type { Challenge, MessageFromLobby, RunningGame, Wishes } from "@hinoki-go/party/protocol";
import { isLive, type ChatLine, type PublicPlayer } from "@hinoki-go/rules/match";

const KEPT_LINES = 200;

/** The lobby as its messages describe it. */
export interface LobbyState {
  /** Missing until the lobby has answered. */
  you?: PublicPlayer;
  people: PublicPlayer[];
  games: RunningGame[];
  chat: ChatLine[];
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

export const EMPTY_LOBBY: LobbyState = { people: [], games: [], chat: [], challenges: [] };

function changed<Item extends { id: string }>(items: Item[], added: Item[], removed: string[]): Item[] {
  const dropped = new Set([...removed, ...added.map(({ id }) => id)]);
  return [...items.filter(({ id }) => !dropped.has(id)), ...added];
}

export function evolveLobby(lobby: LobbyState, message: MessageFromLobby): LobbyState {
  switch (message.type) {
    case "lobby":
      return {
        ...EMPTY_LOBBY,
        you: message.you,
        people: message.people,
        games: message.games,
        chat: message.chat,
        seeking: message.called || (lobby.you && lobby.you.id !== message.you.id) ? undefined : lobby.seeking,
      };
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

/** Whether the player waits for something that needs the connection, on whatever page. */
export function isWaiting({ seeking, challenges, you }: LobbyState): boolean {
  return seeking !== undefined || challenges.some(({ from }) => from.id === you?.id);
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
