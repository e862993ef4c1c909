import { DEFAULT_TERMS } from "@hinoki-go/party/protocol";
import { expect, test } from "vitest";
import { sessions } from "../database/schema.js";
import { testSite } from "../testing/fixtures.js";
import { PASSWORD } from "../testing/visitor.js";
import { resetPassword } from "./accounts.js";
import { addBot, withdrawBot } from "./bots.js";

async function newBot(site, name = "Gnu") {
  const [, token] = /HINOKI_TOKEN=(.+)/.exec(await addBot(site.db, name, site.services.passwords));
  const send = (method, path, body?) =>
    site.visitor().send(method, path, body, { authorization: `Bearer ${token}`, origin: "" });
  return { token, send, ...(await send("GET", "account")).json.account };
}

test("a token is stored hashed, works without an origin, and ends when it is replaced or withdrawn", async () => {
  const site = await testSite();
  const first = await newBot(site);
  expect(first).toMatchObject({ name: "Gnu (bot)", bot: true, guest: false });
  expect(JSON.stringify(await site.db.select().from(sessions))).not.toContain(first.token);
  const ticket = async (bot) => (await bot.send("POST", "tickets", { room: "lobby" })).status;
  expect(await ticket(first)).toBe(200);

  const second = await newBot(site, "gnu (bot)");
  expect([second.id, await ticket(first), await ticket(second)]).toEqual([first.id, 401, 200]);
  await withdrawBot(site.db, "Gnu");
  expect(await ticket(second)).toBe(401);
  await expect(withdrawBot(site.db, "Other")).rejects.toThrow("No bot is called");
});

test("a bot cannot lose its mark, and a person cannot take it", async () => {
  const site = await testSite();
  const bot = await newBot(site);
  expect((await bot.send("POST", "account/secure", { name: "Ann", password: PASSWORD })).error).toBe(
    "already-secured",
  );
  await expect(resetPassword(site.db, bot.name, site.services.passwords)).rejects.toThrow("has no password");
  await expect(site.member("Ann (bot)")).rejects.toThrow("bad-name");
});

test("a token is no way round the check of a browser's origin", async () => {
  const guest = await (await testSite()).guest();
  const headers = { authorization: "Bearer anything", origin: "" };
  expect((await guest.send("POST", "tickets", { room: "lobby" }, headers)).error).toBe("other-origin");
});

test("a bot's set-up opens as friendly, and a rated game does not start", async () => {
  const site = await testSite();
  const [bot, guest] = [await newBot(site), await site.guest()];
  const { answer } = await site.start(guest, bot, { stake: 10 });
  expect(site.told.find(({ type }) => type === "create").terms).toEqual({
    ...DEFAULT_TERMS,
    kind: "friendly",
  });
  expect(answer).toEqual({ ok: false, reason: "friendly-only", player: bot.id });

  const { game } = await site.start(guest, bot, { kind: "friendly" });
  expect((await guest.get(`games/${game}`)).white).toMatchObject({ name: "Gnu (bot)", bot: true });
});

test("a bot is challenged by its name with or without the mark, unless a person has that name", async () => {
  const site = await testSite();
  const bot = await newBot(site);
  const found = async (name) => (await site.ask({ type: "find-player", name })).player?.id;
  expect([await found("gnu"), await found("Gnu (bot)"), await found("Gn")]).toEqual([
    bot.id,
    bot.id,
    undefined,
  ]);
  const person = await site.member("Gnu");
  expect([await found("gnu"), await found("Gnu (bot)")]).toEqual([person.id, bot.id]);
});
