import { signRequest, SITE_PATH } from "@hinoki-go/party/protocol";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { siteWithPair, testSite } from "../testing/fixtures.js";
import { playMatch } from "../testing/matches.js";
import { SECRET } from "../testing/test-site.js";
import { PASSWORD } from "../testing/visitor.js";
import { visitorAddress } from "./address.js";
import { RATES } from "./rate-limits.js";

/** Every route that changes something, read off the app, so that a new one is covered too. */
const changingRoutes = ({ app }) =>
  app.routes
    .filter(({ method, path }) => !["GET", "ALL"].includes(method) && path !== SITE_PATH)
    .map(({ method, path }) => [method, path.replace("/api/", "")]);

describe("origins", () => {
  test.each(["https://blog.example.org", "http://go.test.example.org", "http://go.test:8080", "null", ""])(
    "no route takes a change from %j",
    async (origin) => {
      const { site, anna } = await siteWithPair();
      expect(changingRoutes(site).length).toBeGreaterThan(10);
      for (const [method, path] of changingRoutes(site)) {
        expect((await anna.send(method, path, { password: PASSWORD }, { origin })).error, path).toBe(
          "other-origin",
        );
      }
      expect((await anna.account()).name).toBe("Anna");
    },
  );

  test("with PUBLIC_URL, only that origin counts", async () => {
    const visitor = (await testSite({ env: { PUBLIC_URL: "https://go.example.org/" } })).visitor();
    const statusFrom = async (origin: string) => (await visitor.send("POST", "guest", {}, { origin })).status;
    expect([await statusFrom("http://go.test"), await statusFrom("http://go.example.org")]).toEqual([
      403, 403,
    ]);
    expect(await statusFrom("https://go.example.org")).toBe(201);
  });

  test.each(["account", "account/export", "progress", "open-games", "push"])(
    "no other origin may read %s",
    async (path) => {
      const { status, headers } = await (
        await siteWithPair()
      ).anna.send("GET", path, undefined, { origin: "https://blog.example.org" });
      expect([status, headers.get("access-control-allow-origin"), headers.get("cache-control")]).toEqual([
        200,
        null,
        "no-store",
      ]);
    },
  );
});

test("a report that is unsigned, signed by another, for another, old or altered changes nothing", async () => {
  const { site, anna, ben } = await siteWithPair();
  const { game, terms } = await site.start(anna, ben);
  const request = {
    type: "report",
    game,
    number: 1,
    report: { type: "finished", events: playMatch(terms, { winner: "black" }, 0) },
  };
  const body = JSON.stringify(request);
  for (const init of [
    { method: "POST", body, headers: { cookie: anna.cookie } },
    await signRequest("another secret", "site", request, site.time),
    await signRequest(SECRET, "lobby", request, site.time),
    await signRequest(SECRET, "site", request, site.time - 3_600_000),
    { ...(await signRequest(SECRET, "site", { type: "running-games" }, site.time)), body },
  ]) {
    expect((await site.app.request(SITE_PATH, init)).status).toBe(401);
  }
  expect((await anna.get(`games/${game}`)).status).toBe("running");
  expect(await site.ask(request)).toEqual({ ok: true });
});

describe("bad input", () => {
  test("in any field of any route gets an answer or a refusal, never a failure", async () => {
    const { site, anna } = await siteWithPair();
    const routes = changingRoutes(site).filter(([, path]) => path !== "session" && path !== "account/delete");
    const fields =
      "name password current elo relation room puzzles days lessons achievements endpoint keys language".split(
        " ",
      );
    const text = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.constantFrom("<svg onload=x>", "'; drop table players; --", "\0", "%", "\ud800"),
    );
    const body = fc.oneof(
      text,
      fc.json(),
      fc.dictionary(fc.constantFrom(...fields), fc.oneof(text, fc.jsonValue())),
    );
    const property = fc.asyncProperty(
      fc.constantFrom(...routes),
      body,
      text,
      async ([method, path], body, name) => {
        site.time += 1000;
        const part = encodeURIComponent(name.toWellFormed());
        const answers = [
          await anna.send(method, path, body),
          await site.visitor().send("POST", "session", { name, password: name }),
          await anna.send("GET", `players/${part}/games?before=${part}`),
          await anna.send("GET", `players/${part}`),
          await anna.send("GET", `games/${part}/sgf`),
        ];
        for (const { status } of answers) expect(status).toBeLessThan(500);
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 100 });
  });

  test("past 16 kB is refused, whether or not it says its length", async () => {
    const { anna } = await siteWithPair();
    const body = JSON.stringify({ room: "lobby", padding: "x".repeat(17_000) });
    for (const headers of [{}, { "content-length": String(body.length) }]) {
      expect((await anna.send("POST", "tickets", body, headers)).error).toBe("too-large");
    }
  });

  test("is explained without being repeated", async () => {
    const { json } = await (
      await siteWithPair()
    ).anna.send("POST", "session", { name: "Anna", password: 12345678 });
    expect(json).toEqual({ error: "invalid", message: "password: expected string." });
  });
});

describe("limits", () => {
  test("a school class behind one proxy and one address can all sign up, log in and play", async () => {
    const site = await testSite();
    const viaProxy = { "x-forwarded-for": "203.0.113.7" };
    for (let pupil = 0; pupil < 40; pupil++) {
      const browser = site.visitor("127.0.0.1");
      const account = { name: `Pupil ${pupil}`, password: PASSWORD };
      const steps = [
        ["guest", {}],
        ["account/secure", account],
        ["session", account],
        ["tickets", { room: "lobby" }],
      ] as const;
      await browser.send("POST", "session", { ...account, password: "a typo" }, viaProxy);
      for (const [path, body] of steps)
        expect((await browser.send("POST", path, body, viaProxy)).error).toBeUndefined();
    }
  });

  test("past the limit on new guests, only that address waits, and only as long as it is told", async () => {
    const site = await testSite();
    const from = (address: string) =>
      site.visitor("127.0.0.1").send("POST", "guest", {}, { "x-forwarded-for": address });
    for (let count = 1; count < RATES.guestsByAddress.count; count++)
      site.services.limits.spend("guestsByAddress", "203.0.113.7");
    expect((await from("203.0.113.7")).status).toBe(201);
    const refused = await from("198.51.100.1, 203.0.113.7");
    expect([refused.status, refused.headers.get("retry-after")]).toEqual([429, "18"]);
    expect((await from("203.0.113.8")).status).toBe(201);
    site.time += 18_000;
    expect((await from("203.0.113.7")).status).toBe(201);
  });

  test("ten wrong passwords stop the guesser, and not the owner elsewhere", async () => {
    const { site } = await siteWithPair();
    const guesser = site.visitor();
    for (let count = 0; count < 10; count++)
      await expect(guesser.logIn("Anna", "a guess")).rejects.toThrow("wrong-password");
    await expect(guesser.logIn("Anna")).rejects.toThrow("too-fast");
    const owner = site.visitor();
    for (let count = 0; count < 12; count++) await owner.logIn("Anna");
  });

  test.each([
    ["203.0.113.7", "198.51.100.1", undefined, "203.0.113.7"],
    ["::ffff:127.0.0.1", "198.51.100.1, 203.0.113.7:4711", undefined, "203.0.113.7"],
    ["127.0.0.1", "198.51.100.1", 0, "127.0.0.1"],
    ["10.0.0.2", "198.51.100.1, 203.0.113.7, 10.0.0.1", 2, "203.0.113.7"],
    ["127.0.0.1", "<b>", undefined, "127.0.0.1"],
    ["::1", "[2001:DB8::7:1]:443", undefined, "2001:db8:0:0::/64"],
    ["2001:db8:1:2:3:4:5:6", undefined, undefined, "2001:db8:1:2::/64"],
  ])(
    "a request from %s, forwarded for %s by %s proxies, counts against %s",
    (remoteAddress, forwarded, proxies, address) => {
      expect(
        visitorAddress({ socket: { remoteAddress }, headers: { "x-forwarded-for": forwarded } }, proxies),
      ).toBe(address);
    },
  );
});
