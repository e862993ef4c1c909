import { DEFAULT_TERMS } from "@hinoki-go/party/protocol";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import type { OpenGames } from "../../site/src/api/games.js";
import { cell, launchBrowser, PHONE } from "../support/browser.js";
import { pageFaults } from "../support/page-faults.js";
import { startSite, type Site } from "../support/site.js";
import { SocketPlayer, startGame } from "../support/socket-player.js";
import { visitPage } from "../support/visit.js";

const NARROW_GERMAN = { ...PHONE, viewport: { width: 320, height: 640 }, locale: "de", colorScheme: "dark" };
let site: Site;
let browser: Browser;

beforeAll(async () => void ([site, browser] = await Promise.all([startSite(), launchBrowser()])));
afterAll(() => Promise.all([browser?.close(), site?.dispose()]));

const visit = (path: string, options = {}) => visitPage(browser, site.url + path, options);

async function inLobby() {
  const player = await SocketPlayer.guest(site.url);
  const lobby = await player.enter("lobby");
  onTestFinished(() => lobby.close());
  return { player, lobby };
}

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });
const expectFit = async (page: Page) => expect(await pageFaults(page)).toEqual([]);

test("two strangers get from the start page into a game with three clicks each", async () => {
  const [ann, ben] = [await visit("/"), await visit("/", NARROW_GERMAN)];
  await ann.getByRole("link", { name: "Play online" }).click();
  await ann.getByRole("link", { name: "Two at one device" }).first().waitFor();
  await ann.getByText("Nobody else is free").waitFor();
  await button(ann, "Quick game").click();
  await ben.getByRole("link", { name: "Online spielen" }).click();
  await button(ben, "Schnelle Partie").click();
  await button(ann, "Accept and play").click();
  await ben.waitForURL(/game/);
  await button(ben, "Annehmen").click();
  for (const page of [ann, ben]) await page.locator("go-game").waitFor();
  await cell(ann, "E5").waitFor();
  expect(ann.url()).toBe(ben.url());
  // Accept was far down the phone's page.
  await cell(ben, "E5").waitFor();
  expect(await ben.evaluate("scrollY")).toBe(0);
});

test("a challenge leads to the set-up, where a change is highlighted and needs a new acceptance", async () => {
  const { player, lobby } = await inLobby();
  const page = await visit("/lobby", NARROW_GERMAN);
  await button(page, `Herausfordern: ${player.name}`).click();
  const { challenges } = await lobby.next("yours", ({ challenges }) => challenges.length > 0);
  await button(page, "Zurückziehen").waitFor();
  await expectFit(page);
  lobby.send({ type: "accept", player: challenges[0].from.id });
  const other = await player.enter(`game/${(await lobby.next("game")).id}`);

  await page.getByRole("radio", { name: "3", exact: true }).check();
  const { setUp } = await other.next("set-up", ({ setUp }) => setUp.revision === 1);
  expect(setUp.terms).toMatchObject({ handicap: 3, kind: "friendly", komi: 0.5, colors: "weaker-black" });
  other.send({ type: "change-terms", terms: { ...setUp.terms, size: 13 } });
  await page.getByText("geändert, vorher 9×9").waitFor();
  expect(await page.locator(".changed legend").allTextContents()).toEqual(["Brett"]);
  await button(page, "Annehmen").click({ trial: true });
  await expectFit(page);
  await button(page, "Annehmen").click();
  await other.until(() => other.match);
  expect([other.seat, other.match.game.position.stones("black")]).toEqual(["white", ["D4", "D10", "K10"]]);
  await other.close();
});

test("chat stays text, a muted player falls silent, a blocked one cannot challenge, and games can be watched", async () => {
  const [{ player, lobby }, game] = await Promise.all([inLobby(), startGame(site.url, { size: 19 })]);
  const page = await visit("/lobby");
  await page.getByRole("link", { name: `Watch ${game.players.black.name}` }).waitFor();
  await page.getByLabel("Your message").fill("Hello");
  await page.keyboard.press("Enter");
  const { line } = await lobby.next("chat");
  lobby.send({ type: "chat", text: "<img src=x onerror=alert(1)>" });
  await page.getByRole("log").getByText("<img src=x").waitFor();
  await expectFit(page);

  await button(page, `More about ${player.name}`).click();
  await button(page, "Mute").click();
  await page.getByText("<img src=x").waitFor({ state: "detached" });
  await button(page, `More about ${player.name}`).click();
  await button(page, "Block").click();
  await page.getByText("blocked", { exact: true }).waitFor();
  lobby.send({ type: "challenge", player: line.from.id });
  expect(await lobby.next("refused")).toMatchObject({ reason: "blocked" });

  await page.getByRole("link", { name: /19×19 · 10\+5/ }).click();
  await game.play("Q16");
  await cell(page, "Q16, black").waitFor();
  await game.close();
});

test("an invitation link takes a friend and the inviter to one set-up, which either may decline", async () => {
  const inviter = await visit("/lobby");
  await button(inviter, "Invite with a link").click();
  const link = await inviter.getByLabel("Invitation link").inputValue();
  const friend = await visit(new URL(link).pathname, NARROW_GERMAN);
  await button(friend, "Einladung annehmen").waitFor();
  await expectFit(friend);
  await button(friend, "Einladung annehmen").click();
  await inviter.getByRole("heading", { name: "Agree on the game" }).waitFor();
  await button(inviter, "Accept and play").waitFor();
  await button(friend, "Ablehnen").click();
  await inviter.getByText("has called the game off").waitFor();
});

test("someone who is away is challenged by name, and answers later", async () => {
  const away = await SocketPlayer.guest(site.url);
  const page = await visit("/lobby");
  await button(page, "Challenge by name").click();
  await page.getByLabel("Player’s name").fill("Nobody at all");
  await button(page, "Send challenge").click();
  await page.getByRole("alert").getByText("Nobody of that name").waitFor();
  await expectFit(page);
  await page.getByLabel("Player’s name").fill(away.name.toUpperCase());
  await button(page, "Send challenge").dblclick();
  await page.getByText("can answer later").waitFor();

  const waiting = async () => (await away.request<{ games: { id: string }[] }>("GET", "open-games")).games;
  const terms = { ...DEFAULT_TERMS, size: 19, time: { type: "correspondence", days: 3 } };
  await expect.poll(waiting).toMatchObject([{ status: "set-up", yourTurn: true, terms }]);
  const answer = await away.enter(`game/${(await waiting())[0].id}`);
  answer.send({ type: "accept-terms", revision: 0 });
  await cell(page, "Q16").waitFor();
  await answer.close();
});

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });

/** From now on the page learns only what it is told, as it no longer asks the site every 30 s. */
const stopPolling = (page: Page) =>
  page.evaluate(
    "{ const set = setTimeout; window.setTimeout = (run, ms, ...more) => (ms === 30000 ? 0 : set(run, ms, ...more)); }",
  );

test("a search goes on during a game with the computer and calls its player, who can leave the set-up and return", async () => {
  const page = await visit("/lobby", PHONE);
  await button(page, "Quick game").click();
  await link(page, "Against the computer").click();
  await button(page, "Start game").click();
  await cell(page, "E5").waitFor();
  await page.getByRole("region", { name: "Looking for an opponent" }).waitFor();
  await expectFit(page);

  const { lobby } = await inLobby();
  lobby.send({ type: "seek", wishes: {} });
  const { id } = await lobby.next("game");
  await expect.poll(() => page.title()).toBe("Opponent found · Hinoki");
  expect(new URL(page.url()).pathname).toBe("/play");
  await link(page, "To the game").click();
  await button(page, "Accept and play").waitFor();
  await link(page, "Hinoki").click();
  await link(page, "Back to the set-up").click();
  await page.waitForURL(`**/game/${id}`);
  await button(page, "Decline").click();
  await page.waitForURL("**/lobby");
  await link(page, "Back to the set-up").first().waitFor({ state: "detached" });
});

test("a declined challenge keeps its message, and the title follows each answer in correspondence", async () => {
  const [me, friend] = await Promise.all([SocketPlayer.guest(site.url), SocketPlayer.guest(site.url)]);
  const open = (player: SocketPlayer) => player.request<OpenGames>("GET", "open-games");
  const page = await visit(`/lobby?challenge=${friend.name}`, { cookie: me.cookie });
  await page.getByText("you", { exact: true }).waitFor();
  await stopPolling(page);
  await button(page, "Send challenge").dblclick();
  await page.getByText("can answer later").waitFor();
  const { games } = await open(friend);
  expect(games).toHaveLength(1);
  await link(page, "Hinoki").click();
  const room = await friend.enter(`game/${games[0].id}`);
  await expect
    .poll(() => room.inbox.findLast(({ type }) => type === "set-up"))
    .toMatchObject({ present: [friend.id] });
  room.send({ type: "chat", text: "After my holiday" });
  room.send({ type: "cancel" });
  await expect.poll(async () => (await open(me)).ended).toHaveLength(1);
  await room.close();
  await link(page, "My games").first().click();
  await link(page, /Has declined the game/).waitFor();
  await link(page, "News 1").click();
  await page.getByText("After my holiday").waitFor();
  await link(page, "News 1").waitFor({ state: "detached" });
  await expectFit(page);

  const lobby = await friend.enter("lobby");
  lobby.send({
    type: "challenge-by-name",
    name: me.name,
    terms: { ...games[0].terms, colors: "weaker-black" },
  });
  await expect.poll(async () => (await open(me)).games).toMatchObject([{ yourTurn: true }]);
  await lobby.close();
  await link(page, "Hinoki").click();
  await link(page, "Your turn 1").click();
  await button(page, "Accept and play").click();
  await expect.poll(() => page.title()).toMatch(new RegExp(`^${friend.name}`));
  const game = await friend.enter(`game/${(await open(me)).games[0].id}`);
  game.send({ type: "offer", offer: "abort" });
  await expect.poll(() => page.title()).toMatch(/^\(1\)/);
  await button(page, "Decline").click();
  await expect.poll(() => page.title()).not.toMatch(/^\(1\)/);

  await button(page, "Offer abort").click();
  await game.until(() => game.match.offers.abort === "white");
  game.send({ type: "decline", offer: "abort" });
  await friend.request("POST", "account/secure", { name: "Benno", password: "long enough" });
  await page.getByText("Benno has declined to abort").first().waitFor();
  await friend.request("POST", "account/delete", { password: "long enough" });
  await page.getByText("Deleted account resigned").first().waitFor();
  await expect.poll(() => page.title()).toMatch(/^Deleted account/);
  expect(await button(page, "Rematch").count()).toBe(0);
});
