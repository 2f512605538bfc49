// Pads and joysticks, for game/app/pads.py. A browser sends no event for a press, so they are
// looked at in every frame for as long as any is plugged in.

/** @typedef {{buttons: boolean[], axes: number[]}} State */

const AXIS_STEPS = 10; // A stick's tremor is no reason to step the game.

/** A frame from another site may not be allowed to look. */
function pluggedIn() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

/** @param {import("./input.js").Give} give */
export function listenToPads(give) {
  /** @type {Map<number, State>} */
  const known = new Map();
  let frame = 0;
  const look = () => {
    const pads = pluggedIn().filter((pad) => pad.buttons.length);
    for (const index of known.keys()) {
      if (pads.some((pad) => pad.index === index)) continue;
      known.delete(index);
      give(["pad", index, "gone"]);
    }
    for (const { index, mapping, buttons, axes } of pads) {
      if (!known.has(index)) give(["pad", index, "come", mapping === "standard"]);
      const before = known.get(index);
      const now = {
        buttons: buttons.map((button) => button.pressed),
        axes: axes.map((lean) => Math.round(lean * AXIS_STEPS) / AXIS_STEPS),
      };
      known.set(index, now);
      for (const [number, down] of now.buttons.entries()) {
        if (down === Boolean(before?.buttons[number])) continue;
        dispatchEvent(new Event("padpress"));
        give(["pad", index, "button", number, down]);
      }
      for (const [number, lean] of now.axes.entries()) {
        if (lean !== (before?.axes[number] ?? 0)) give(["pad", index, "axis", number, lean]);
      }
    }
    frame = pads.length ? requestAnimationFrame(look) : 0;
  };
  addEventListener("gamepadconnected", () => frame || look());
  look();
}
