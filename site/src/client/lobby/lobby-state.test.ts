import { DEFAULT_TERMS } from "@hinoki-go/party/protocol";
import { expect, test } from "vitest";
import { EMPTY_LOBBY, challengesFor, everyone, evolveLobby, refusalKey, waitsBy } from "./lobby-state.js";

const [ann, ben, cem] = ["ann", "ben", "cem"].map((id) => ({ id, name: id, elo: 1000, rank: "11k" }));
const welcome = (more = {}) => ({
  type: "lobby",
  now: 0,
  you: ann,
  people: [ann],
  games: [],
  chat: [],
  openChallenges: [],
  posted: [],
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
  expect(waitsBy(after(messages, { ...after([welcome()]), seeking: { size: 9 } })) === "seeking").toBe(
    goesOn,
  );
});

const SLOW = { ...DEFAULT_TERMS, time: { type: "correspondence", days: 1 } };

test("a player waits for their live open challenge, but not for one by correspondence", () => {
  const waits = (terms) => waitsBy(after([welcome({ posted: [{ terms }] })]));
  expect([waits(DEFAULT_TERMS), waits(SLOW)]).toEqual(["posted", undefined]);
});

test("your own open challenges come first, then the live ones that you may take, and last those for others", () => {
  const posted = [
    { id: "dans", by: ben, terms: DEFAULT_TERMS, ranks: { weakest: "1d", strongest: "9d" } },
    { id: "slow", by: ben, terms: SLOW },
    { id: "gone", by: cem, terms: SLOW },
    { id: "live", by: cem, terms: DEFAULT_TERMS },
    { id: "own", by: ann, terms: SLOW },
  ];
  const lobby = after([
    welcome({ posted: posted.slice(-1) }),
    { type: "open-challenges", posted, closed: [] },
    { type: "open-challenges", posted: [], closed: ["gone"] },
  ]);
  expect(challengesFor(lobby).map(({ id }) => id)).toEqual(["own", "live", "slow", "dans"]);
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
  const people = everyone(
    after([welcome({ you: cem }), welcome({ type: "lists", people: [ann, ben, cem], games })]),
  );
  expect(people.map(({ player, game }) => `${player.id} ${game ?? "free"}`)).toEqual([
    "cem free",
    "ben free",
    "ann live",
    "dora live",
  ]);
});
