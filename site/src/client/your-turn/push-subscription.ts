import { wantedLanguage } from "../language.js";
import { api, json } from "../requests/request.js";

type PushState = "on" | "off" | "denied" | "unsupported";

/** There is none on plain http, in a private window, or on an iPhone before the site is on its home screen. */
async function pushManager(): Promise<PushManager | undefined> {
  if (!("Notification" in window)) return undefined;
  return (await navigator.serviceWorker?.getRegistration())?.pushManager;
}

export async function pushState(): Promise<PushState> {
  const manager = await pushManager();
  if (!manager) return "unsupported";
  if (Notification.permission === "denied") return "denied";
  const subscribed = (await manager.getSubscription()) && (await json(api.push.$get())).subscribed;
  return subscribed ? "on" : "off";
}

/** Call it from a click: browsers ask for permission only then. */
export async function switchPushOn(): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted") return;
  const { key } = await json(api.push.$get());
  const { pushManager: manager } = await navigator.serviceWorker.ready;
  // One that is left from before may belong to another key.
  await (await manager.getSubscription())?.unsubscribe();
  const subscription = await manager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const { p256dh, auth } = subscription.toJSON().keys ?? {};
  await api.push.$put({
    json: { endpoint: subscription.endpoint, keys: { p256dh, auth }, language: wantedLanguage() },
  });
}

export async function switchPushOff(): Promise<void> {
  await api.push.$delete();
  await (await (await pushManager())?.getSubscription())?.unsubscribe();
}
