// A second Python, so that long work holds up no frame. It runs jobs, or else makes one snapshot.

import { makeSnapshot, startPython } from "./runtime.js";

/** @type {Promise<any>} */
let python;

/** @param {string} flag */
function isWithdrawn(flag) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", flag, false);
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

/** @param {{job: Uint8Array, flag?: string}} request */
async function work({ job, flag }) {
  let stopped = false;
  const cancelled = () => {
    postMessage({ alive: true });
    stopped ||= flag !== undefined && isWithdrawn(flag);
    return stopped;
  };
  /** @type {import("./runtime.js").Bytes} */
  const outcome = (await python).work(job, cancelled);
  postMessage({ outcome: outcome.toJs(), stopped });
  outcome.destroy();
}

/** @param {MessageEvent} message */
async function receive({ data }) {
  const { runtime, snapshot, looks } = data;
  if (!runtime) return work(data);
  // Pyodide tells an iPad from a Mac by this, which a worker lacks, to keep clear of a WebKit crash.
  Object.defineProperty(navigator, "maxTouchPoints", { value: runtime.touchPoints });
  if (looks) return postMessage(await makeSnapshot(runtime, looks));
  python = startPython(runtime, snapshot).then((made) =>
    made.pyimport("game.frontends.web.worker"),
  );
  await python;
}

addEventListener("message", (message) => receive(message).catch(reportError));
addEventListener("messageerror", () => reportError(new Error("a message was lost")));
