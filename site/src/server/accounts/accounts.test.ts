import { describe, expect, test, vi } from "vitest";
import { banPlayer, resetPassword, unbanPlayer } from "../operator/accounts.js";
import { declareStrength, MAX_DECLARATIONS } from "../standing/ratings.js";
import { siteWithPair, testSite } from "../testing/fixtures.js";
import { CORRESPONDENCE } from "../testing/matches.js";
import { PASSWORD } from "../testing/visitor.js";
import { evictClosedAccounts } from "./evictions.js";
import { Passwords } from "./passwords.js";

const DAY = 86_400_000;

describe("a guest", () => {
  test("starts with 1000 Elo and 1000 Taler, and stays the same guest", async () => {
    const guest = await (await testSite()).guest();
    const { id } = guest;
    expect(await guest.account()).toMatchObject({
      id,
      guest: true,
      elo: 1000,
      rank: "11k?",
      taler: 1000,
      points: 0,
    });
    expect((await guest.becomeGuest()).id).toBe(id);
  });

  test("is not made by looking", async () => {
    const { json, headers } = await (await testSite()).visitor().send("GET", "account");
    expect([json, headers.get("set-cookie")]).toEqual([{ account: null }, null]);
  });

  test("keeps games and rating on choosing a name and a password", async () => {
    const { site, ben } = await siteWithPair();
    const guest = await site.guest();
    await site.play(guest, ben, { winner: "black" });
    await guest.secure("  Jürgen   M. ");
    const elsewhere = await site.visitor().logIn("JÜRGEN m.");
    expect(await elsewhere.account()).toMatchObject({
      id: guest.id,
      name: "Jürgen M.",
      guest: false,
      elo: 1040,
    });
    expect((await ben.get("players/Ben/games")).games[0].black.name).toBe("Jürgen M.");
    expect(site.told.at(-1)).toMatchObject({ type: "player-changed", player: { name: "Jürgen M." } });
  });

  test.each([
    [{ name: "aNNA", password: PASSWORD }, "name-taken"],
    [{ name: "<img src=x>", password: PASSWORD }, "bad-name"],
    [{ name: "Carla", password: "short" }, "bad-password"],
    [{ name: "Carla", password: "x".repeat(201) }, "bad-password"],
    [{ name: 7, password: PASSWORD }, "invalid"],
  ])("is refused %j, and stays a guest", async (body, problem) => {
    const guest = await (await siteWithPair()).site.guest();
    expect((await guest.send("POST", "account/secure", body)).error).toBe(problem);
    expect(await guest.account()).toMatchObject({ guest: true, name: guest.name });
  });

  test("gets a name only once when two ask for it at once", async () => {
    const site = await testSite();
    const guests = [await site.guest(), await site.guest()];
    const outcomes = await Promise.allSettled(guests.map((guest) => guest.secure("Carla")));
    expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  });

  test("cannot be logged in to", async () => {
    const site = await testSite();
    await expect(site.visitor().logIn((await site.guest()).name, "")).rejects.toThrow("wrong-password");
  });
});

describe("a session", () => {
  test.each([
    [{}, "http://go.test", ""],
    [{ PUBLIC_URL: "https://go.example.org" }, "https://go.example.org", "Secure; "],
  ])("has a cookie that scripts and other sites cannot use (%j)", async (env, origin, secure) => {
    const { headers } = await (
      await testSite({ env })
    )
      .visitor()
      .send("POST", "guest", undefined, { origin });
    expect(headers.get("set-cookie")).toContain(`; HttpOnly; ${secure}SameSite=Lax`);
  });

  test("is dead after logging out, also for whoever kept the cookie", async () => {
    const { anna } = await siteWithPair();
    const { cookie } = anna;
    await anna.send("DELETE", "session");
    expect((await anna.send("POST", "tickets", { room: "lobby" }, { cookie })).error).toBe("no-session");
  });

  test("lasts as long as it is used, and ends 400 days after", async () => {
    const { site, anna, ben } = await siteWithPair();
    site.time += 399 * DAY;
    expect((await anna.send("GET", "account")).headers.get("set-cookie")).toContain(anna.cookie);
    // Writes keep their order, so after this one the renewal is stored too.
    await site.guest();
    site.time += 2 * DAY;
    expect([(await anna.account())?.name, await ben.account()]).toEqual(["Anna", null]);
  });

  test("is one of at most twenty, of which the oldest goes", async () => {
    const { site, anna } = await siteWithPair();
    const devices = [];
    while (devices.length < 20) {
      site.time++;
      devices.push(await site.visitor().logIn("Anna"));
    }
    expect([await anna.account(), (await devices[0].account()).name]).toEqual([null, "Anna"]);
  });

  test("ends on the other devices when the password changes", async () => {
    const { site, anna } = await siteWithPair();
    const phone = await site.visitor().logIn("Anna");
    const change = (current: string) =>
      anna.send("PUT", "account/password", { current, password: "battery staple" });
    expect((await change("a guess")).error).toBe("wrong-password");
    expect((await change(PASSWORD)).status).toBe(204);
    expect([await phone.account(), (await anna.account()).name]).toEqual([null, "Anna"]);
    await expect(phone.logIn("Anna")).rejects.toThrow("wrong-password");
    await phone.logIn("Anna", "battery staple");
  });

  test.each([
    ["POST", "session", { name: "Anna", password: PASSWORD }],
    ["PUT", "account/password", { current: PASSWORD, password: "the thief's own" }],
    ["POST", "account/delete", { password: PASSWORD }],
  ])(
    "is of no use in %s %s if the password is reset while it is being checked",
    async (method, path, body) => {
      const { site, anna } = await siteWithPair();
      const { passwords } = site.services;
      let password;
      vi.spyOn(passwords, "matches").mockImplementationOnce(async () => {
        password = (await resetPassword(site.db, "Anna", passwords)).split(" ").at(-1);
        return true;
      });
      expect((await anna.send(method, path, body)).error).toBe("wrong-password");
      expect(await anna.account()).toBeNull();
      await anna.logIn("Anna", password);
    },
  );

  test("cannot set a new password by securing the account again", async () => {
    await expect((await siteWithPair()).anna.secure("Anna")).rejects.toThrow("already-secured");
  });
});

test("a password is hashed with scrypt, and matches however its umlauts are composed", async () => {
  const passwords = new Passwords();
  const hash = await passwords.hash("grüne Steine");
  expect(hash).toMatch(/^scrypt\$32768\$8\$3\$[\w-]{22}\$[\w-]{43}$/);
  expect(await passwords.matches("gru\u0308ne Steine", hash)).toBe(true);
});

describe("strength", () => {
  test("may be declared up to 3 dan, until the first rated game starts", async () => {
    const { site, anna, ben } = await siteWithPair();
    const declare = (elo: number) => anna.send("PUT", "account/strength", { elo });
    expect((await declare(2400)).error).toBe("invalid");
    expect((await declare(2300)).json.rank).toBe("3d?");
    await site.play(anna, ben, { winner: "black" }, { kind: "friendly" });
    expect((await declare(1500)).json.rank).toBe("6k?");
    const started = await site.start(anna, ben);
    expect((await declare(0)).error).toBe("already-rated");
    await site.finish(started, { winner: "black" });
    expect((await declare(0)).error).toBe("already-rated");
    expect((await anna.profile()).eloHistory.map(({ elo }) => elo)).toEqual([1500, 1504]);
  });

  test("cannot be declared without end", async () => {
    const site = await testSite();
    const guest = await site.guest();
    for (let count = 1; count < MAX_DECLARATIONS; count++) await declareStrength(site.db, guest.id, 1100, 0);
    expect((await guest.send("PUT", "account/strength", { elo: 1200 })).json.elo).toBe(1200);
    expect((await guest.send("PUT", "account/strength", { elo: 1300 })).error).toBe("too-many");
  });
});

describe("mutes and blocks", () => {
  test("a block, unlike a mute, keeps the two apart in both directions", async () => {
    const { site, anna, ben } = await siteWithPair();
    const relate = (relation: string) => anna.send("PUT", `relations/${ben.id}`, { relation });
    const bothWays = async () => [
      await site.ask({ type: "check-pair", players: [anna.id, ben.id] }),
      (await site.create(ben, anna)).answer,
    ];
    expect((await relate("mute")).json.relations).toEqual([{ id: ben.id, name: "Ben", relation: "mute" }]);
    expect(await bothWays()).toEqual([{ ok: true }, { ok: true }]);
    await relate("block");
    expect(await bothWays()).toEqual(Array(2).fill({ ok: false, reason: "blocked" }));
    expect((await ben.account()).relations).toEqual([]);
    await relate("none");
    expect(await bothWays()).toEqual([{ ok: true }, { ok: true }]);
  });

  test("need somebody else", async () => {
    const { anna } = await siteWithPair();
    expect((await anna.send("PUT", `relations/${anna.id}`, { relation: "mute" })).error).toBe("invalid");
    expect((await anna.send("PUT", "relations/nobody", { relation: "mute" })).error).toBe("not-found");
  });
});

test("the export holds a player's games, ledgers and progress, and no secret", async () => {
  const { site, anna, ben } = await siteWithPair();
  expect((await anna.get("account/export")).games).toEqual([]);
  const ids = [];
  for (let count = 0; count < 51; count++)
    ids.unshift(await site.play(anna, ben, { winner: "black", moves: count ? 0 : 20 }, { stake: 5 }));
  await anna.send("POST", "progress", { lessons: [1] });
  const { json, text } = await anna.send("GET", "account/export");
  expect(json.games.map(({ id }) => id)).toEqual(ids);
  expect(json.games.at(-1).events).toHaveLength(22);
  expect(json).toMatchObject({
    account: { name: "Anna" },
    progress: { lessons: [1] },
    ratings: [{ elo: 1000 }, { elo: 1040 }],
  });
  expect(json.taler.at(-1).balance).toBe(1005);
  expect(text).not.toMatch(/scrypt|tokenHash/);
});

describe("deleting an account", () => {
  test("needs its password", async () => {
    const { anna } = await siteWithPair();
    expect((await anna.send("POST", "account/delete", {})).error).toBe("wrong-password");
    expect((await anna.account()).name).toBe("Anna");
  });

  test("frees the name, resigns running games, and leaves the opponent their games and winnings", async () => {
    const { site, anna, ben } = await siteWithPair();
    await site.play(anna, ben, { winner: "black" });
    const running = await site.start(anna, ben, { stake: 100 });
    await ben.send("PUT", `relations/${anna.id}`, { relation: "mute" });
    await anna.send("POST", "account/delete", { password: PASSWORD });
    await expect
      .poll(() => site.told, { timeout: 60_000 })
      .toContainEqual({ room: `game/${running.game}`, type: "evict", player: anna.id, deleted: true });
    await site.finish(running, { winner: "white" });

    expect([await anna.account(), (await anna.profile()).error]).toEqual([null, "not-found"]);
    expect(await ben.account()).toMatchObject({ taler: 1100, relations: [] });
    expect((await ben.get("players/Ben/games")).games.map(({ black }) => black.name)).toEqual(["?", "?"]);
    expect((await (await site.member("Anna")).account()).ratedGames).toBe(0);
  });
});

describe("the operator", () => {
  test("bans: no ticket, no game, and the rooms are told until they have heard", async () => {
    const { site, anna, ben } = await siteWithPair();
    const { game } = await site.start(anna, ben, CORRESPONDENCE);
    await banPlayer(site.db, "anna");
    expect((await anna.send("POST", "tickets", { room: "lobby" })).error).toBe("banned");
    expect((await site.create(ben, anna)).answer).toEqual({
      ok: false,
      reason: "unknown-player",
      player: anna.id,
    });
    expect((await anna.send("GET", "account/export")).json.account.banned).toBe(true);

    site.roomsAreUp = false;
    await evictClosedAccounts(site.services);
    site.roomsAreUp = true;
    await evictClosedAccounts(site.services);
    await evictClosedAccounts(site.services);
    expect(site.told.filter(({ type }) => type === "evict").map(({ room }) => room)).toEqual([
      "lobby",
      `game/${game}`,
    ]);

    await unbanPlayer(site.db, "Anna");
    expect((await anna.send("POST", "tickets", { room: "lobby" })).status).toBe(200);
  });

  test("resets a password, which logs the player out everywhere", async () => {
    const { site, anna } = await siteWithPair();
    const password = (await resetPassword(site.db, "Anna", site.services.passwords)).split(" ").at(-1);
    expect(await anna.account()).toBeNull();
    await expect(anna.logIn("Anna")).rejects.toThrow("wrong-password");
    await anna.logIn("Anna", password);
    await expect(banPlayer(site.db, "Nobody")).rejects.toThrow('Nobody is called "Nobody".');
  });
});
