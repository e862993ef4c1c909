import { DEFAULT_TERMS } from "@hinoki-go/party/protocol";
import { expect, test } from "vitest";
import { EMPTY_LOBBY, everyone, evolveLobby, isWaiting, refusalKey } from "./lobby-state.js";

const [ann, ben, cem] = ["ann", "ben", "cem"].map((id) => ({ id, name: id, elo: 1000, rank: "11k" }));
const welcome = (more = {}) => ({
  type: "lobby",
  now: 0,
  you: ann,
  people: [ann],
  games: [],
  chat: [],
  ...more,
});
const yours = (more = {}) => ({ type: "yours", challenges: [], ...more });
const TAKEN_UP = yours({ seek: { wishes: { size: 9 }, since: 0 } });
const REFUSED = { type: "refused", reason: "too-fast" };
const after = (messages: object[], start = EMPTY_LOBBY) => (messages as never[]).reduce(evolveLobby, start);

test.each([
  ["goes on until the lobby has answered", [yours()], true],
  ["goes on across a new connection", [TAKEN_UP, welcome(), yours()], true],
  ["goes on when something else is refused", [TAKEN_UP, REFUSED], true],
  ["goes on beside a challenge by name", [TAKEN_UP, { type: "game", id: "g" }], true],
  ["ends when it is refused", [REFUSED], false],
  ["ends when it succeeds at once", [yours(), { type: "game", id: "g" }], false],
  ["ends when the lobby ends it", [TAKEN_UP, yours()], false],
  ["ends when it succeeded while the connection was lost", [TAKEN_UP, welcome({ called: true })], false],
  ["is not handed to the next account", [TAKEN_UP, welcome({ you: ben })], false],
])("a search %s", (_, messages, goesOn) => {
  expect(isWaiting(after(messages, { ...after([welcome()]), seeking: { size: 9 } }))).toBe(goesOn);
});

test("a player waits for their own challenge, but not for someone else's", () => {
  const waits = (from, to) => isWaiting(after([welcome(), yours({ challenges: [{ from, to }] })]));
  expect([waits(ann, ben), waits(ben, ann)]).toEqual([true, false]);
});

test.each([
  ["already-playing", "ann", "already-playing"],
  ["already-playing", "ben", "they-are-playing"],
  ["too-many-games", "ann", "too-many-games"],
  ["too-many-games", "ben", "they-have-too-many"],
  ["unknown-player", "ben", "unknown-player"],
] as const)("the refusal %s of %s is told as %s", (reason, player, key) => {
  expect(refusalKey(after([welcome()]), { type: "refused", reason, player })).toBe(key);
});

test("you come first, then the free, then those in a live game", () => {
  const games = [
    { id: "live", black: ann, white: { ...ann, id: "dora", name: "dora" }, terms: DEFAULT_TERMS },
    {
      id: "slow",
      black: ben,
      white: cem,
      terms: { ...DEFAULT_TERMS, time: { type: "correspondence", days: 1 } },
    },
  ];
  const people = everyone(after([welcome({ you: cem, people: [ann, ben, cem], games })]));
  expect(people.map(({ player, game }) => `${player.id} ${game ?? "free"}`)).toEqual([
    "cem free",
    "ben free",
    "ann live",
    "dora live",
  ]);
});
