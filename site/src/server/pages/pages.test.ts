import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deflateRawSync, gunzipSync } from "node:zlib";
import { afterAll, describe, expect, test } from "vitest";
import { pageRoutes } from "./index.js";

const ORIGIN = "https://go.example";
const dist = mkdtempSync(join(tmpdir(), "hinoki-pages-"));
mkdirSync(join(dist, "public/assets"), { recursive: true });
mkdirSync(join(dist, "embed"));
writeFileSync(join(dist, "secret.txt"), "not public");
writeFileSync(join(dist, "embed/hinoki.js"), "// elements");
writeFileSync(join(dist, "public/assets/main-1.js"), "// app");
writeFileSync(
  join(dist, "public/app-files.json"),
  JSON.stringify({
    script: "/assets/main-1.js",
    preloads: [],
    stylesheet: "/assets/site-1.css",
    themeScript: "/assets/theme-1.js",
  }),
);
afterAll(() => rmSync(dist, { recursive: true }));

const routes = pageRoutes({
  dist,
  publicUrl: ORIGIN,
  findStudy: async (id) => ({ titled: { title: "<Club> night" }, relay: { black: "Ann", white: "Ben" } })[id],
  async findPlayers(id) {
    if (id === "broken") throw new Error("The database is locked.");
    return id === "abc" ? { black: '"><script>', white: "Mio" } : undefined;
  },
});
const get = async (path, headers = {}) => routes.request(path, { headers });
const bodyOf = async (path, headers = {}) => (await get(path, headers)).text();
const oembed = (path, more = "") => get(`/oembed?url=${encodeURIComponent(ORIGIN + path)}${more}`);
const packed = (text) => deflateRawSync(text).toString("base64url");

describe("pages", () => {
  test("a known page is 200, and any other the same app with 404", async () => {
    expect((await get("/puzzles/daily")).status).toBe(200);
    expect((await get("/players/%E0%A4%A")).status).toBe(404);
    const missing = await get("/nowhere");
    expect(missing.status).toBe(404);
    expect(await missing.text()).toContain("<hinoki-app>");
  });

  test("a page may not be framed, and runs no inline script or style", async () => {
    const policy = (await get("/")).headers.get("Content-Security-Policy");
    expect(policy).toContain("frame-ancestors 'none'");
    expect(policy).not.toMatch(/'unsafe-(inline|eval)'/);
  });

  test("a game's link preview names its players, as text", async () => {
    const page = await bodyOf("/game/abc");
    expect(page).toContain('property="og:title" content="Go: &quot;&gt;&lt;script&gt; – Mio"');
    expect(page).toContain(
      `${ORIGIN}/oembed?format=json&amp;url=${encodeURIComponent(`${ORIGIN}/game/abc`)}`,
    );
  });

  test("a study previews with its title or its players, and with its own picture", async () => {
    expect(await bodyOf("/study/titled")).toContain("<title>&lt;Club&gt; night</title>");
    const relay = await bodyOf("/study/relay?move=3");
    expect(relay).toContain("<title>Go: Ann – Ben</title>");
    expect(relay).toContain(`${ORIGIN}/pictures/study/relay.png?move=3`);
    expect(await bodyOf("/embed/study/relay")).toContain(`<go-board live="${ORIGIN}/study/relay">`);
  });

  test("a game's page opens while the database fails", async () => {
    expect((await get("/game/broken")).status).toBe(200);
  });

  test("the preview speaks the first language of the browser's that we have", async () => {
    expect(await bodyOf("/", { "Accept-Language": "fr, de-AT;q=0.8, en;q=0.5" })).toContain("Go spielen");
    expect(await bodyOf("/", { "Accept-Language": "fr" })).toContain("play Go");
  });
});

describe("files", () => {
  test("the embed script is open to any origin, compressed, and checked on each use", async () => {
    const response = await get("/embed/hinoki.js", { "Accept-Encoding": "gzip" });
    expect(response.headers.get("Access-Control-Allow-Origin")).toBe("*");
    expect(response.headers.get("Cache-Control")).toBe("no-cache");
    expect(gunzipSync(await response.arrayBuffer()).toString()).toBe("// elements");
    expect((await get("/embed/hinoki.js", { "If-None-Match": response.headers.get("ETag") })).status).toBe(
      304,
    );
  });

  test("nothing outside the built folders is served", async () => {
    expect((await get("/assets/..%2F..%2Fsecret.txt")).status).toBe(404);
    expect((await get("/embed/..%2Fsecret.txt")).status).toBe(404);
  });
});

describe("frames", () => {
  test.each([
    ["/embed/daily", "<go-puzzle daily>"],
    ["/embed/daily?theme=moon-garden&lang=de&onload=x", '<go-puzzle theme="moon-garden" lang="de" daily>'],
    [
      "/embed/daily?date=2026-12-24&coordinates=false",
      '<go-puzzle coordinates="false" date="2026-12-24" daily>',
    ],
    ["/embed/game/featured", `<go-game live="${ORIGIN}/game/featured">`],
    ["/embed/puzzle/p7", '<go-puzzle puzzle="p7">'],
    ["/embed/lesson/3", '<go-lesson lesson="3">'],
    ["/embed/board?move=2&sgf=(;SZ[9])", '<go-board move="2" sgf="(;SZ[9])">'],
    ["/embed/board?node=7&view=A1+H6&sgf=(;)", '<go-board node="7" view="A1 H6" sgf="(;)">'],
    ["/embed/board?figure=1-50&view=top&node=-1&sgf=(;)", '<go-board figure="1-50" sgf="(;)">'],
    ["/embed/review?move=3&line=D4-pass-c12&sgf=(;)", '<go-review move="3" line="D4-pass-c12" sgf="(;)">'],
    ["/embed/game/featured?move=12", '<go-game move="12" live='],
    ["/embed/board?sgf=(;RE[B+R]C[well+played])", 'sgf="(;RE[B+R]C[well played])"'],
    [`/embed/review?z=${packed("(;C[碁])")}`, '<go-review sgf="(;C[碁])">'],
    [`/embed/puzzle?sgf=${encodeURIComponent('(;C["><img>])')}`, 'sgf="(;C[&#34;&#62;&#60;img&#62;])"'],
  ])("%s shows its element, and may be framed", async (path, element) => {
    const response = await get(path);
    expect(await response.text()).toContain(element);
    expect(response.headers.get("Content-Security-Policy")).not.toContain("frame-ancestors");
    expect(response.headers.has("X-Frame-Options")).toBe(false);
  });

  test("the policy names the site wherever it says 'self', which a sandboxed frame lacks in WebKit", async () => {
    const policy = (await get("/embed/daily")).headers.get("Content-Security-Policy");
    const sources = policy.split("; ").filter((directive) => /^\w+-src .*'self'/.test(directive));
    expect(sources.filter((directive) => directive.includes(` ${ORIGIN}`))).toHaveLength(5);
    expect(sources).toHaveLength(5);
  });

  test.each([
    ["an eighth lesson", "/embed/lesson/8", 404, "nothing to embed"],
    ["no record", "/embed/board", 400, "needs a record"],
    ["a link cut short", `/embed/board?z=${packed("(;B[aa];W[bb];B[cc])").slice(0, 8)}`, 400, "cut short"],
    ["a record that unpacks to too much", `/embed/board?z=${packed("a".repeat(300_000))}`, 413, "256 KiB"],
    ["too long an address", `/embed/board?sgf=${"a".repeat(16_000)}`, 414, "script tag"],
  ])("%s is refused with the cause", async (_, path, status, cause) => {
    const response = await get(path);
    expect(response.status).toBe(status);
    expect(await response.text()).toContain(cause);
  });
});

describe("oEmbed", () => {
  test.each([
    ["/puzzles/daily", "/embed/daily"],
    ["/puzzles/daily?date=2026-12-24", "/embed/daily?date=2026-12-24"],
    ["/puzzles/2-7?theme=moon-garden", "/embed/puzzle/2-7?theme=moon-garden"],
    ["/learn/2", "/embed/lesson/2"],
    ["/game/abc", "/embed/game/abc"],
    ["/game/featured", "/embed/game/featured"],
    ["/study/relay?node=4503599627370497", "/embed/study/relay?node=4503599627370497"],
    ["/embed/board?sgf=(;)", "/embed/board?sgf=(;)"],
  ])("%s becomes the frame %s", async (page, frame) => {
    const answer = await (await oembed(page)).json();
    expect(answer).toMatchObject({ version: "1.0", type: "rich" });
    expect(answer.html).toContain(`<iframe src="${ORIGIN}${frame}"`);
    expect(answer.html.match(/<script.*/)[0]).toBe(`<script async src="${ORIGIN}/fit-frames.js"></script>`);
  });

  test("it keeps within the host's bounds", async () => {
    const answer = await (await oembed("/puzzles/daily", "&maxwidth=300&maxheight=450")).json();
    expect(answer).toMatchObject({
      width: 300,
      height: 450,
      html: expect.stringContaining("max-height:450px"),
    });
  });

  test("it refuses what it cannot embed", async () => {
    expect((await oembed("/lobby")).status).toBe(404);
    expect((await oembed("/puzzles/9-999")).status).toBe(404);
    expect((await oembed("/game/unknown")).status).toBe(404);
    expect((await oembed("/study/unknown")).status).toBe(404);
    expect((await get("/oembed?url=https://other.example/puzzles/daily")).status).toBe(404);
    expect((await get("/oembed")).status).toBe(400);
    expect((await oembed("/puzzles/daily", "&maxwidth=wide")).status).toBe(400);
    expect((await oembed("/puzzles/daily", "&format=xml")).status).toBe(501);
  });
});
