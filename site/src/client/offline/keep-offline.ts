/** Installs the worker that keeps the site for use offline, once the page itself has loaded. */
export function keepOffline(): void {
  // Without https there is no worker, and the site then simply needs the network.
  const register = (): void => void navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
  addEventListener("load", () => setTimeout(register, 1000));
}
