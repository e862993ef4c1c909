import { describe, expect, test } from "vitest";
import { banPlayer, resetPassword } from "../operator/accounts.js";
import { siteWithPair } from "../testing/fixtures.js";
import { PASSWORD } from "../testing/visitor.js";
import { redeemTicket } from "./ticket-routes.js";

const ticketOf = async (visitor, room = "lobby"): Promise<string> =>
  (await visitor.send("POST", "tickets", { room })).json.ticket;

test("a ticket is good for one room and one minute, and only as it was given", async () => {
  const { site, anna, ben } = await siteWithPair();
  const redeem = (ticket: string) => redeemTicket(site.services, ticket, "lobby");
  const ticket = await ticketOf(anna);
  const [session, expires, signature] = ticket.split(".");
  const [bensSession] = (await ticketOf(ben)).split(".");
  for (const bad of [
    await ticketOf(anna, "game/g1"),
    [bensSession, expires, signature].join("."),
    [session, Number(expires) + 1, signature].join("."),
    (await redeem(ticket))!.roomTicket,
    `${ticket}.`,
    "",
  ]) {
    expect(await redeem(bad)).toBeUndefined();
  }
  site.time += 60_000;
  expect(await redeem(ticket)).toBeUndefined();
});

describe("a socket ends with its session, and so does a ticket from before", () => {
  /** Anna on her phone, with a socket there, another on her desktop, and one of Ben's. */
  async function connected() {
    const { site, anna, ben } = await siteWithPair();
    const phone = await site.visitor().logIn("Anna");
    const closed = {};
    for (const [name, visitor] of Object.entries({ phone, anna, ben })) {
      const admission = await redeemTicket(site.services, await ticketOf(visitor), "lobby");
      admission!.watchSession((why) => (closed[name] = why));
    }
    const earlier = await ticketOf(phone);
    return { site, anna, phone, closed, redeemEarlier: () => redeemTicket(site.services, earlier, "lobby") };
  }
  const PHONE = { phone: "logged-out" };
  const EVICTED = { phone: "evicted", anna: "evicted" };
  const change = { current: PASSWORD, password: "battery staple" };

  test.each([
    ["a log-out", ({ phone }) => phone.send("DELETE", "session"), PHONE],
    ["a log-in as someone else", ({ phone }) => phone.logIn("Ben"), PHONE],
    ["a new password", ({ anna }) => anna.send("PUT", "account/password", change), PHONE],
    ["a deletion", ({ anna }) => anna.send("POST", "account/delete", { password: PASSWORD }), EVICTED],
  ])("at once on %s", async (_, end, expected) => {
    const scene = await connected();
    await end(scene);
    expect([scene.closed, await scene.redeemEarlier()]).toEqual([expected, undefined]);
  });

  test.each([
    ["a ban", (site) => banPlayer(site.db, "Anna"), EVICTED],
    [
      "a reset password",
      (site) => resetPassword(site.db, "Anna", site.services.passwords),
      { ...PHONE, anna: "logged-out" },
    ],
    [
      "400 days",
      (site) => (site.time += 400 * 86_400_000),
      { ...PHONE, anna: "logged-out", ben: "logged-out" },
    ],
  ])("at the next check after %s", async (_, end, expected) => {
    const { site, closed, redeemEarlier } = await connected();
    await site.services.sessionWatch.check();
    expect(closed).toEqual({});
    await end(site);
    await site.services.sessionWatch.check();
    expect([closed, await redeemEarlier()]).toEqual([expected, undefined]);
  });
});
