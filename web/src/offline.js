// The page's end of the service worker.

import { isInstalled } from "./device.js";

/**
 * Gives whether the site is now kept. Without HTTPS it cannot be, and the game plays all the same.
 * Anything on this origin may clear its caches, so they are filled again at each chance.
 */
export async function keepForOffline() {
  if (!navigator.serviceWorker) return false;
  await navigator.serviceWorker.register("service-worker.js");
  // In a tab, Firefox would put a question to the player.
  if (isInstalled) void navigator.storage?.persist();
  const registration = await navigator.serviceWorker.ready;
  const refill = () =>
    new Promise((filled) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = filled;
      registration.active?.postMessage("refill", [port2]);
    });
  addEventListener("online", refill);
  document.addEventListener("visibilitychange", refill);
  await refill();
  return true;
}
