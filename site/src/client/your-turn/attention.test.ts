import { expect, test } from "vitest";
import type { EndedGame, OpenGame } from "../../api/games.js";
import { badgeOf, barOf, stateOf, waitingGames } from "./attention.js";

const game = (id: string, fields: Partial<OpenGame> = {}) =>
  ({ id, status: "running", live: false, yourTurn: false, theirTurn: false, ...fields }) as OpenGame;
const ended = (id: string, news: EndedGame["news"]) => ({ id, news }) as EndedGame;

const LIVE = game("live", { live: true });
const LIVE_SET_UP = game("set-up", { live: true, status: "set-up" });
const MY_MOVE = game("mine", { yourTurn: true });
const CHALLENGE = game("challenge", { status: "set-up", yourTurn: true });
const SEEKING = { by: "seeking", stop() {} };

test.each([
  ["live", LIVE],
  ["live-set-up", LIVE_SET_UP],
  ["your-turn", MY_MOVE],
  ["their-turn", game("g", { theirTurn: true })],
  ["challenged", CHALLENGE],
  ["challenged", { ...CHALLENGE, live: true }],
  ["challenging", game("g", { status: "set-up", theirTurn: true })],
  ["abort-offered", game("g", { yourTurn: true, news: "abort-offered" })],
  ["called-off", ended("g", "called-off")],
])("a game is listed as %s", (state, listed) => expect(stateOf(listed)).toBe(state));

test("moves, challenges and rematch offers are the player's turn, and other news is not", () => {
  const open = {
    games: [LIVE, MY_MOVE, CHALLENGE, LIVE_SET_UP],
    ended: [ended("a", "ended"), ended("b", "rematch-offered")],
  };
  expect(waitingGames(open).map(({ id }) => id)).toEqual(["mine", "challenge", "b"]);
});

test.each([
  [[LIVE], [], undefined],
  [[MY_MOVE], [], { label: "yourTurn", count: 1, href: "/game/mine" }],
  [[], [ended("a", "rematch-offered")], { label: "yourTurn", count: 1, href: "/game/a" }],
  [[], [ended("a", "called-off")], { label: "news", count: 1, href: "/game/a" }],
  [[MY_MOVE], [ended("a", "called-off")], { label: "yourTurn", count: 1, href: "/games" }],
])("the header's badge leads to all that it stands for (%#)", (games, ended, badge) => {
  expect(badgeOf({ games, ended })).toEqual(badge);
});

test.each([
  ["running", "away from a live game, whatever else is open", [LIVE_SET_UP, LIVE], SEEKING, "/"],
  [undefined, "in a live game, whatever else is open", [LIVE_SET_UP, LIVE], SEEKING, "/game/live"],
  ["live-set-up", "away from a live set-up", [LIVE_SET_UP], undefined, "/lobby"],
  [undefined, "in it", [LIVE_SET_UP, { ...LIVE_SET_UP, id: "other" }], undefined, "/game/set-up"],
  [undefined, "for a stranger's challenge that turned live", [{ ...CHALLENGE, live: true }], undefined, "/"],
  ["seeking", "while searching", [LIVE_SET_UP], SEEKING, "/play"],
  ["posted", "while a live challenge is open", [], { ...SEEKING, by: "posted" }, "/play"],
  ["found", "when an open challenge by correspondence has begun", [MY_MOVE], { found: "mine" }, "/play"],
  [undefined, "while the lobby shows the search", [], SEEKING, "/lobby"],
  ["found", "when a correspondence game is found", [CHALLENGE], { found: "challenge" }, "/play"],
  [undefined, "when what was found is called off", [], { found: "set-up" }, "/play"],
])("the bar is %s %s", (kind, _, games, search, path) => expect(barOf(games, search, path)?.kind).toBe(kind));
