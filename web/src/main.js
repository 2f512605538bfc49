// Puts the page together. The game itself is Python: see game/frontends/web.

import { Back } from "./back.js";
import {
  canHoldOrientation,
  holdOrientation,
  isOnAppleHomeScreen,
  keepAwake,
  preferences,
} from "./device.js";
import { download } from "./download.js";
import { listen, measure } from "./input.js";
import { noteSetting, useLanguage, words } from "./language.js";
import { Loop } from "./loop.js";
import { Mirror } from "./mirror.js";
import { keepForOffline } from "./offline.js";
import { lastFetchFailed } from "./packs.js";
import { element, say, showFailure, showProgress, site, tintEdges, uncover } from "./page.js";
import { paint } from "./painter.js";
import { startPython } from "./runtime.js";
import { copy, offerFile, paste, pickFile, share, toggleFullscreen } from "./sharing.js";
import { forgetSnapshot, readSnapshot, renewSnapshot } from "./snapshot.js";
import { Solver } from "./solver.js";
import { Output } from "./sound.js";
import { Storage } from "./storage.js";

/** @typedef {import("./runtime.js").Bytes} Bytes */

const DOWNLOADS_SHARE = 0.9;
const LARGEST_FILE = 2 ** 28;
const canvas = /** @type {HTMLCanvasElement} */ (element("table"));
let failure = "notFetched";

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  showFailure(words[lastFetchFailed() ? "notFetched" : failure]);
  forgetSnapshot(); // in case that was the cause
}

/** A tab opened in the background must not take the saved game from the one that is seen. */
async function untilSeen() {
  while (document.hidden) {
    await new Promise((seen) =>
      document.addEventListener("visibilitychange", seen, { once: true }),
    );
  }
}

/**
 * Our Python has no asyncio, and so cannot be given a promise.
 * @param {Record<string, any>} host
 */
function withoutPromises(host) {
  for (const [name, member] of Object.entries(host)) {
    if (typeof member !== "function") continue;
    host[name] = (/** @type {unknown[]} */ ...given) => {
      const result = member(...given);
      return result instanceof Promise ? undefined : result;
    };
  }
  return host;
}

async function start() {
  if (!("Tag" in (globalThis.WebAssembly ?? {})) || !globalThis.DecompressionStream) {
    failure = "tooOld";
    throw new Error("this browser is too old");
  }
  const snapshot = readSnapshot(site.files);
  const { runtime, later } = await download(site.files, (share) =>
    showProgress(DOWNLOADS_SHARE * share),
  ).catch((error) => {
    if (error instanceof WebAssembly.CompileError || error instanceof RangeError) {
      failure = "notStarted";
    }
    throw error;
  });
  failure = "notStarted";
  const solver = new Solver(async () => {
    await later;
    return { runtime, snapshot: await readSnapshot(site.files) };
  });
  const pyodide = await startPython(runtime, await snapshot, forgetSnapshot);
  const python = pyodide.pyimport("game.frontends.web.launch");
  showProgress(1);
  await untilSeen();
  const query = JSON.stringify(Object.fromEntries(new URLSearchParams(location.search)));
  const storage = new Storage(python.store_name(query));
  const image = await storage.open();

  const back = new Back(() => loop.give(["back"]));
  const mirror = new Mirror(element("mirror"), (event) => loop.give(event));
  /** The `Host` of game/frontends/web/host.py. */
  const host = {
    output: new Output(() => loop.step()),
    say,
    share,
    address: location.origin + location.pathname,
    copy,
    paste: () => void paste((text) => loop.give(["text", text])),
    pick_file: () => pickFile(open),
    download: offerFile,
    show_licences: () => void window.open("licences.txt"),
    can_fill_screen: Boolean(document.fullscreenEnabled),
    can_hold_orientation: canHoldOrientation,
    hold_orientation: holdOrientation,
    keep_awake: keepAwake,
    preferred: JSON.stringify(Object.fromEntries(preferences.map(([n, it]) => [n, it.matches]))),
    toggle_fullscreen: toggleFullscreen,
    paint: (/** @type {string} */ frame) => paint(canvas, JSON.parse(frame)),
    tint_edges: tintEdges,
    mirror: (/** @type {string} */ changes) => mirror.update(JSON.parse(changes)),
    languages: navigator.languages.join(" "),
    set_language: useLanguage,
    note_language_setting: noteSetting,
    set_depth: (/** @type {number} */ depth) => back.follow(depth),
    set_query: (/** @type {string} */ query) => back.setQuery(query),
    keep: (/** @type {Bytes} */ file, /** @type {number} */ changes) =>
      storage.keep(file.toJs(), changes),
    set_aside: (/** @type {string} */ name) => void storage.setAside(name),
    send_job: (/** @type {Bytes} */ job) => solver.send(job.toJs()),
    cancel_job: () => solver.cancel(),
  };
  const game = python.launch(withoutPromises(host), query, image, JSON.stringify(measure(canvas)));
  const loop = new Loop((seconds, events) => game.step(seconds, events), fail);
  solver.onOutcome = (outcome) => {
    game.answer(outcome);
    loop.step();
  };
  storage.onOvertaken = (file, changesKept) => {
    game.take_over(file, changesKept);
    loop.step();
  };
  const followVisibility = () => {
    // Safari may empty a hidden page's canvases, and never says so.
    if (!document.hidden) loop.give(["pixels lost"], false);
    loop.give(["attention", document.hidden ? "hidden" : "shown"]);
    void storage.setHidden(document.hidden);
  };
  document.addEventListener("visibilitychange", followVisibility);
  for (const [setting, media] of preferences) {
    media.onchange = ({ matches }) => loop.give(["prefers", setting, matches]);
  }
  failure = "crashed";
  uncover();
  loop.step();
  if (isOnAppleHomeScreen && !image.length) say(words.carryOver);
  if (document.hidden) followVisibility();
  /** @param {File} file One that is too large is cut short, and is still too large. */
  const open = async (file) => {
    const bytes = new Uint8Array(await file.slice(0, LARGEST_FILE).arrayBuffer());
    loop.give(["file", game.place_file(file.name, bytes)]);
  };
  listen(canvas, mirror, (event, atOnce) => loop.give(event, atOnce), open);
  performance.mark("playable");
  const settled = later.then(async () => {
    await solver.start();
    if (!(await keepForOffline())) return;
    const looks = [JSON.stringify(measure(canvas)), host.languages, game.looks()];
    await renewSnapshot(runtime, looks);
  });
  return { pyodide, game, storage, settled: settled.catch(console.warn) };
}

const started = start();
started.catch(fail);

Object.assign(window, {
  solitaire: {
    /** What `show --json --size` gives, in CSS pixels. By then, what it shows has been saved. */
    async show() {
      const { game, storage } = await started;
      const shown = game.show();
      await storage.written;
      return JSON.parse(shown);
    },
    /** Once the game can be played offline, and the next launch is prepared. */
    async settled() {
      await (await started).settled;
    },
    /** @param {string} source It gives the value of its last expression. */
    async runPython(source) {
      return (await started).pyodide.runPython(source);
    },
    /** Every label on the screen. */
    async words() {
      return JSON.parse((await started).game.words());
    },
  },
});
