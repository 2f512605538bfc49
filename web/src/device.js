// What the phone itself prefers, and what may be asked of its screen.

import { words } from "./language.js";
import { say } from "./page.js";

const ORIENTATION = "russian-solitaire/orientation";
const { orientation } = screen;

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** The manifest asks for this mode. Any tab can be in `fullscreen`, as `firefox --kiosk` is. */
export const isInstalled = matchMedia("(display-mode: standalone)").matches;
/** Such an app has storage of its own, apart from Safari's. */
export const isOnAppleHomeScreen = "standalone" in navigator && navigator.standalone === true;
export const canHoldOrientation =
  isInstalled && Boolean(orientation?.lock) && matchMedia("(pointer: coarse)").matches;

let isHeld = false;

/**
 * The way round is noted, because the next launch may find the phone on its side.
 * @param {boolean} held
 */
export async function holdOrientation(held) {
  if (!canHoldOrientation || held === isHeld) return;
  isHeld = held;
  try {
    if (held) {
      const type = localStorage.getItem(ORIENTATION) ?? orientation.type;
      await orientation.lock(/** @type {OrientationLockType} */ (type));
      localStorage.setItem(ORIENTATION, type);
    } else {
      orientation.unlock();
      localStorage.removeItem(ORIENTATION);
    }
  } catch {
    if (isHeld) say(words.notHeld);
  }
}

/** The lock ends whenever the page is hidden, and Safari gives one only during a touch. */
export function keepAwake() {
  /** @type {Promise<WakeLockSentinel | undefined>} */
  let lock = Promise.resolve(undefined);
  const ask = () => {
    lock = lock
      .then((held) => (held && !held.released ? held : navigator.wakeLock?.request("screen")))
      .catch(() => undefined);
  };
  document.addEventListener("visibilitychange", ask);
  addEventListener("pointerup", ask);
  ask();
}
