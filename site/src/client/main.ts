import { ignoreDoubleClicks } from "@hinoki-go/board-element";
import { followAccount } from "./account/follow-account.js";
import "./shell/app.js";
import { provideEngine } from "./shell/provide-engine.js";
import { provideView } from "./view/provide-view.js";

ignoreDoubleClicks(document);
provideEngine();
provideView();
keepOffline();
followAccount();

/** Installs the worker that keeps the site for use offline, once the page itself has loaded. */
function keepOffline(): void {
  // Without https there is no worker, and the site then simply needs the network.
  const register = (): void => void navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
  addEventListener("load", () => setTimeout(register, 1000));
}
