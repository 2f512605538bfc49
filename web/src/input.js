// The browser's events, passed on as lists for game/frontends/web/events.py to read.

import { zoom } from "./device.js";
import { listenToPads } from "./pads.js";

/** @typedef {import("./mirror.js").Mirror} Mirror */
/** @typedef {(event: unknown[], atOnce?: boolean) => void} Give */

const PHASES = /** @type {const} */ ({
  pointerdown: "down",
  pointermove: "move",
  pointerup: "up",
  pointercancel: "cancel",
});
const KEYS_OF_THE_GAME = /^(Arrow\w+|Tab|Backspace|F1| )$/;

/**
 * The place and size of the table, how many of the screen's pixels make one of CSS, and the zoom.
 * @param {HTMLElement} canvas
 */
export function measure(canvas) {
  const { x, y, width, height } = canvas.getBoundingClientRect();
  return [x, y, width, height, devicePixelRatio, zoom()];
}

/**
 * A press reaches the game once: as a pointer, or if it is a screen reader's, as the mirror's click.
 * @param {HTMLElement} stage
 * @param {Mirror} mirror
 * @param {Give} give
 */
function listenToPointers(stage, mirror, give) {
  let justReleased = false;
  for (const type of /** @type {(keyof typeof PHASES)[]} */ (Object.keys(PHASES))) {
    stage.addEventListener(type, (event) => {
      if (mirror.isFromReader(event)) return;
      const { clientX, clientY, pointerId, button, buttons } = event;
      const phase = PHASES[type];
      if (phase === "down" && button === 2) return give(["right click"]);
      if (phase === "move" ? !(buttons & 1) : button > 0) return;
      if (phase === "down" && event.isTrusted) stage.setPointerCapture(pointerId);
      if (phase === "up") {
        justReleased = true;
        setTimeout(() => (justReleased = false));
      }
      // A browser lets a page share, copy or fill the screen only while it handles the touch.
      give(
        ["pointer", phase, clientX, clientY, pointerId, event.timeStamp / 1000],
        phase !== "move",
      );
    });
  }
  /** @param {Event} event */
  const isPlay = (event) => event.composedPath().includes(stage) && !mirror.isFromReader(event);
  addEventListener(
    "click",
    (event) => justReleased && isPlay(event) && event.stopPropagation(),
    true,
  );
  addEventListener("mousedown", (event) => {
    if (!isPlay(event)) return;
    event.preventDefault(); // or the item under the mouse would take the focus
    mirror.takeFocus();
  });
  // Safari ignores `touch-action` for a pinch and a long press.
  // Were this listener on an element, VoiceOver would press an item by touching its place.
  addEventListener(
    "touchstart",
    (event) => event.cancelable && isPlay(event) && event.preventDefault(),
    {
      passive: false,
    },
  );
}

/**
 * The game takes Tab round in a circle. Where that turns back, the browser takes it out of the page.
 * @param {Mirror} mirror
 * @param {Give} give
 */
function listenToKeys(mirror, give) {
  for (const type of /** @type {const} */ (["keydown", "keyup"])) {
    addEventListener(type, (event) => {
      const { key, code, shiftKey, altKey } = event;
      const command = event.ctrlKey || event.metaKey;
      if (key === "F11" || (command && key.toLowerCase() === "v")) return; // the browser's
      const before = mirror.tabStop;
      if (!event.repeat) give(["key", type === "keydown", key, code, command, shiftKey, altKey]);
      const onward = shiftKey ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING;
      const wentOn = before.compareDocumentPosition(mirror.tabStop) & onward;
      if (key === "Tab" && !event.repeat && !wentOn && (shiftKey || before.id !== "mirror")) return;
      if (command ? /^[zy]$/i.test(key) : !altKey && KEYS_OF_THE_GAME.test(key)) {
        event.preventDefault();
      }
    });
  }
}

/**
 * @param {HTMLElement} canvas
 * @param {Mirror} mirror
 * @param {Give} give
 * @param {(file: File) => void} open
 */
export function listen(canvas, mirror, give, open) {
  listenToPointers(/** @type {HTMLElement} */ (canvas.parentElement), mirror, give);
  listenToKeys(mirror, give);
  listenToPads(give);
  for (const type of ["contextmenu", "gesturestart", "dragover", "drop"]) {
    addEventListener(type, (event) => event.preventDefault());
  }
  /** @param {DataTransfer | null} data */
  const receive = (data) => {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    if (file) open(file);
    else if (text) give(["text", text]);
  };
  addEventListener("drop", (event) => receive(event.dataTransfer));
  addEventListener("paste", (event) => receive(event.clipboardData));
  addEventListener("blur", () => give(["attention", "unfocused"]));

  const resized = () => give(["stage", ...measure(canvas)]);
  new ResizeObserver(resized).observe(canvas);
  addEventListener("resize", resized); // also for a change of density alone
  canvas.addEventListener("contextrestored", () => give(["pixels lost"]));
}
