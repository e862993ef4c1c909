import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { siteWithPair } from "../testing/fixtures.js";
import { CORRESPONDENCE } from "../testing/matches.js";
import { isKnownPushService } from "./endpoints.js";

/** A browser's keys, with the decryption of RFC 8291. */
function browserKeys() {
  const own = createECDH("prime256v1");
  const [p256dh, auth] = [own.generateKeys(), randomBytes(16)];
  const derive = (secret: Buffer, salt: Buffer, info: Buffer | string, length: number) =>
    Buffer.from(hkdfSync("sha256", secret, salt, info, length));
  const decrypt = (body: Buffer) => {
    const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    const info = Buffer.concat([Buffer.from("WebPush: info\0"), p256dh, sender]);
    const secret = derive(own.computeSecret(sender), auth, info, 32);
    const key = derive(secret, salt, "Content-Encoding: aes128gcm\0", 16);
    const cipher = createDecipheriv(
      "aes-128-gcm",
      key,
      derive(secret, salt, "Content-Encoding: nonce\0", 12),
    );
    cipher.setAuthTag(sealed.subarray(-16));
    const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
    return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
  };
  return { keys: { p256dh: p256dh.toString("base64url"), auth: auth.toString("base64url") }, decrypt };
}

/** Ben has subscribed, in German, at a push service on loopback. */
async function subscribed() {
  const { keys, decrypt } = browserKeys();
  const service = { status: 201, notices: [] as object[], authorization: "", topics: [] as unknown[] };
  /** The next answers, before `status` holds again. 0 is none at all. */
  const answers: [status: number, retryAfter?: string][] = [];
  const pauses = { taken: [] as number[], meanwhile: async () => {} };
  const server = createServer(async (request, response) => {
    service.notices.push(decrypt(await buffer(request)));
    service.authorization = request.headers.authorization!;
    service.topics.push(request.headers.topic);
    const [status, retryAfter = ""] = answers.shift() ?? [service.status];
    if (!status) return void response.destroy();
    response
      .writeHead(status, { location: "/elsewhere", connection: "close", "retry-after": retryAfter })
      .end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const { site, anna, ben } = await siteWithPair({
    acceptsPush: (endpoint) => endpoint.startsWith(`${origin}/`),
    pauseOfPush: (ms) => (pauses.taken.push(ms), pauses.meanwhile()),
  });
  await ben.send("PUT", "push", { endpoint: `${origin}/secret-path`, keys, language: "de" });
  const { game } = await site.create(anna, ben, CORRESPONDENCE);
  const notify = vi.spyOn(site.services.push, "notify");
  let number = 0;
  const waitFor = async ({ id }: { id: string }, moves?: number) => {
    await site.report(game, ++number, { type: "waiting", players: [id], terms: CORRESPONDENCE, moves });
    await Promise.all(notify.mock.results.map(({ value }) => value));
  };
  return { site, anna, ben, game, service, origin, waitFor, answers, pauses };
}

test("a challenge and each turn reach the browser once, encrypted and in its language", async () => {
  const { site, anna, ben, game, service, waitFor } = await subscribed();
  await waitFor(ben);
  await site.ask({ type: "start", game, terms: CORRESPONDENCE, black: anna.id, white: ben.id });
  await waitFor(anna, 0);
  await waitFor(ben, 1);
  await waitFor(ben, 1);
  expect(service.notices).toEqual([
    { title: "Eine Herausforderung", body: "Anna schlägt eine Fernpartie vor.", path: `/game/${game}` },
    { title: "Du bist dran", body: "Deine Partie mit Anna wartet auf dich.", path: `/game/${game}` },
  ]);
});

test("a message is signed with the key that the browser subscribed to", async () => {
  const { ben, service, origin, waitFor } = await subscribed();
  const point = Buffer.from((await ben.get("push")).key, "base64url");
  await waitFor(ben);
  const [, signed, claims, signature] = /^vapid t=([\w-]+\.([\w-]+))\.([\w-]+), k=/.exec(
    service.authorization,
  )!;
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString("base64url"));
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  expect(
    verify(
      "sha256",
      Buffer.from(signed),
      { key, dsaEncoding: "ieee-p1363" },
      Buffer.from(signature, "base64url"),
    ),
  ).toBe(true);
  expect(JSON.parse(Buffer.from(claims, "base64url").toString()).aud).toBe(origin);
});

test.each([
  [410, false, 1],
  [500, true, 4],
  [400, true, 1],
  [307, true, 1],
])(
  "after status %i from the service, subscribed is %s, with %i tries",
  async (status, stillSubscribed, tries) => {
    const { site, ben, service, waitFor } = await subscribed();
    service.status = status;
    await waitFor(ben);
    expect([(await ben.get("push")).subscribed, service.notices.length]).toEqual([stillSubscribed, tries]);
    expect(site.logged.join()).not.toContain("secret-path");
  },
);

test("messages share a signature for some hours, and those of one game a topic that does not name it", async () => {
  const { site, ben, game, service } = await subscribed();
  const signatures = [];
  onTestFinished(() => void vi.useRealTimers());
  for (const [hours, id] of [
    [0, game],
    [2, game],
    [2, "another"],
  ] as const) {
    vi.setSystemTime(Date.now() + hours * 3_600_000);
    await site.services.push.notify(ben.id, { about: "turn", game: id, opponent: "Anna" });
    signatures.push(service.authorization);
  }
  expect(signatures.map((each) => each === signatures[0])).toEqual([true, true, false]);
  expect(service.topics.map((each) => each === service.topics[0])).toEqual([true, true, false]);
  expect(service.topics[0]).toMatch(/^[\w-]{32}$/);
  expect(service.topics[0]).not.toContain(game);
});

test("a silent or busy service is tried again, no sooner than it asks", async () => {
  const { site, ben, service, waitFor, answers, pauses } = await subscribed();
  answers.push([0], [429, "120"]);
  await waitFor(ben);
  expect([pauses.taken, service.notices.length]).toEqual([[5000, 120_000], 3]);
  expect(site.logged.join()).not.toContain("push-failed");
});

test.each(["newer word of the game", "a logout"])("a message is not tried again after %s", async (what) => {
  const { site, ben, game, service, answers, pauses } = await subscribed();
  const notify = (about) => site.services.push.notify(ben.id, { about, game, opponent: "Anna" });
  answers.push([503]);
  pauses.meanwhile = async () =>
    void (await (what === "a logout" ? ben.send("DELETE", "session") : notify("ended")));
  await notify("turn");
  expect(service.notices).toHaveLength(what === "a logout" ? 1 : 2);
});

test.each(["push", "session"])("DELETE /api/%s ends the messages", async (path) => {
  const { ben, service, waitFor } = await subscribed();
  await ben.send("DELETE", path);
  await waitFor(ben);
  expect(service.notices).toEqual([]);
});

test("outside tests, a subscription on loopback is refused", async () => {
  const { ben } = await siteWithPair();
  const { error } = await ben.send("PUT", "push", {
    endpoint: "https://127.0.0.1/push",
    keys: browserKeys().keys,
  });
  expect([error, (await ben.get("push")).subscribed]).toEqual(["unknown-push-service", false]);
});

test.each([
  ["https://fcm.googleapis.com/fcm/send/abc", true],
  ["https://updates.push.services.mozilla.com/wpush/v2/abc", true],
  ["https://web.push.apple.com/abc", true],
  ["https://wns2-db5p.notify.windows.com/w/?token=abc", true],
  ["http://fcm.googleapis.com/abc", false],
  ["https://fcm.googleapis.com:8443/abc", false],
  ["https://fcm.googleapis.com.example.org/abc", false],
  ["https://fcm.googleapis.com@example.org/abc", false],
  ["https://notpush.apple.com/abc", false],
  ["not an address", false],
])("%s is a known push service: %s", (endpoint, known) => expect(isKnownPushService(endpoint)).toBe(known));
