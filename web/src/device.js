// What the phone itself prefers, and what may be asked of its screen.

import { words } from "./language.js";
import { say } from "./page.js";

const ORIENTATION = "russian-solitaire/orientation";
const ZOOM = "russian-solitaire/zoom";
const { orientation } = screen;

/** What the system prefers, by the name of the game's setting. */
export const preferences = Object.entries({
  reduced_motion: matchMedia("(prefers-reduced-motion: reduce)"),
  night: matchMedia("(prefers-color-scheme: dark)"),
});
/** The manifest asks for this mode. Any tab can be in `fullscreen`, as `firefox --kiosk` is. */
export const isInstalled = matchMedia("(display-mode: standalone)").matches;
/** Such an app has storage of its own, apart from Safari's. */
export const isOnAppleHomeScreen = "standalone" in navigator && navigator.standalone === true;
export const canHoldOrientation =
  isInstalled && Boolean(orientation?.lock) && matchMedia("(pointer: coarse)").matches;

let isHeld = false;
let seen = { ratio: devicePixelRatio, width: innerWidth, zoom: notedZoom() };

/** A browser keeps a site's zoom from one visit to the next. */
function notedZoom() {
  try {
    const { ratio, zoom } = JSON.parse(localStorage.getItem(ZOOM) ?? "{}");
    return ratio === devicePixelRatio ? Number(zoom) || 1 : 1;
  } catch {
    return 1;
  }
}

/**
 * No browser tells its zoom. But only zoom changes the size of a CSS pixel while the page keeps its
 * width on the screen: on a move to a denser screen, that width grows too.
 */
export function zoom() {
  const [ratio, width] = [devicePixelRatio, innerWidth];
  const keptWidth = Math.abs((width * ratio) / (seen.width * seen.ratio) - 1) < 0.02;
  const changed = ratio !== seen.ratio;
  seen = { ratio, width, zoom: seen.zoom * (keptWidth ? ratio / seen.ratio : 1) };
  try {
    if (changed) localStorage.setItem(ZOOM, JSON.stringify(seen));
  } catch {
    // The next visit then takes the zoom for a dense screen.
  }
  return Math.max(1, seen.zoom);
}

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
