// The service worker's part in "Your turn".
import type { Notice } from "../../api/games.js";

// As in service-worker.ts, the little of a worker's types that we use.
interface PushEvent extends Event {
  data: { json(): Notice } | null;
  notification: Notification;
  waitUntil(work: Promise<unknown>): void;
}
interface Tab {
  url: string;
  focus(): Promise<unknown>;
  postMessage(message: string): void;
}
declare const registration: ServiceWorkerRegistration;
declare const clients: {
  matchAll(options: { type: "window" }): Promise<Tab[]>;
  openWindow(url: string): Promise<unknown>;
};
declare function addEventListener(type: string, listener: (event: PushEvent) => void): void;

async function show({ title, body, path }: Notice): Promise<void> {
  for (const tab of await clients.matchAll({ type: "window" })) tab.postMessage("pushed");
  // Each game has one notification, and a new move sounds it again.
  const options = { body, tag: path, renotify: true, icon: "/icon-192.png" };
  await registration.showNotification(title, options);
}

async function open(path: string): Promise<void> {
  const tabs = await clients.matchAll({ type: "window" });
  await (tabs.find(({ url }) => new URL(url).pathname === path)?.focus() ?? clients.openWindow(path));
}

export function handlePushes(): void {
  addEventListener("push", (event) => event.data && event.waitUntil(show(event.data.json())));
  addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(open(event.notification.tag));
  });
}
