// Keeps one release of the site for use offline. A new worker waits until the last tab of the old release has
// closed, so a page in the middle of a game can still load every file that it was built with.
import { matchPage } from "../../api/page-paths.js";
import { handlePushes } from "./push-handlers.js";

/** Written by the build. The first file is the app's script. */
declare const RELEASE: { name: string; files: string[] };

// TypeScript cannot load the types of pages and of workers together, so here is the little that we use.
interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const clients: { claim(): Promise<void> };
declare function addEventListener(type: string, listener: (event: WorkerEvent) => void): void;

const CACHE = `hinoki-${RELEASE.name}`;
const APP = "/";
/** On a connection that is there but carries nothing, the kept page opens after this long. */
const PATIENCE_MS = 4000;

async function keepRelease(): Promise<void> {
  const app = await fetch(APP, { cache: "no-store" });
  if (!(await app.clone().text()).includes(RELEASE.files[0])) throw new Error("The site has moved on.");
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files);
  await cache.put(APP, app);
}

async function dropOtherReleases(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith("hinoki-") && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await clients.claim();
}

async function openPage(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh, late]).catch(() => undefined);
  // A proxy answers with a 5xx while the site behind it is down.
  if (answer && answer.status < 500) return answer;
  return (await caches.match(APP, { cacheName: CACHE, ignoreVary: true })) ?? fresh;
}

async function loadFile(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

handlePushes();
addEventListener("install", (event) => event.waitUntil(keepRelease()));
addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (pathname.startsWith("/assets/") || RELEASE.files.includes(pathname))
    event.respondWith(loadFile(request));
  else if (request.mode === "navigate" && matchPage(pathname)) event.respondWith(openPage(request));
});
