// Puts the page together. The game itself is Python: see game/frontends/web.

import { Back } from "./back.js";
import { listen, measure } from "./input.js";
import { noteSetting, useLanguage, words } from "./language.js";
import { Loop } from "./loop.js";
import { Mirror } from "./mirror.js";
import { element, say, showFailure, showProgress, site, uncover } from "./page.js";
import { paint } from "./painter.js";
import { download, startPython } from "./runtime.js";
import { copy, offerFile, paste, pickFile, share, toggleFullscreen } from "./sharing.js";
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
  showFailure(words[failure]);
}

/** A tab opened in the background must not take the saved game from the one that is seen. */
async function untilSeen() {
  while (document.hidden) {
    await new Promise((seen) =>
      document.addEventListener("visibilitychange", seen, { once: true }),
    );
  }
}

async function start() {
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) failure = "tooOld";
  const runtime = await download(site.files, (share) => showProgress(DOWNLOADS_SHARE * share));
  failure = "notStarted";
  keepForLater().catch(console.warn);
  const solver = new Solver(runtime);
  const python = await startPython(runtime, "game.frontends.web.launch");
  solver.start();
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
    toggle_fullscreen: toggleFullscreen,
    paint: (/** @type {string} */ frame) => paint(canvas, JSON.parse(frame)),
    mirror: (/** @type {string} */ changes) => mirror.update(JSON.parse(changes)),
    languages: navigator.languages.join(" "),
    set_language: useLanguage,
    note_language_setting: noteSetting,
    set_depth: (/** @type {number} */ depth) => back.follow(depth),
    set_query: (/** @type {string} */ query) =>
      history.replaceState(history.state, "", location.pathname + query),
    keep: (/** @type {Bytes} */ file, /** @type {number} */ changes) =>
      storage.keep(file.toJs(), changes),
    set_aside: (/** @type {string} */ name) => void storage.setAside(name),
    send_job: (/** @type {Bytes} */ job) => solver.send(job.toJs()),
    cancel_job: () => solver.cancel(),
  };
  const game = python.launch(host, query, image, JSON.stringify(measure(canvas)));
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
    loop.give(["attention", document.hidden ? "hidden" : "shown"]);
    void storage.setHidden(document.hidden);
  };
  document.addEventListener("visibilitychange", followVisibility);
  failure = "crashed";
  uncover();
  loop.step();
  if (document.hidden) followVisibility();
  /** @param {File} file One that is too large is cut short, and is still too large. */
  const open = async (file) => {
    const bytes = new Uint8Array(await file.slice(0, LARGEST_FILE).arrayBuffer());
    loop.give(["file", game.place_file(file.name, bytes)]);
  };
  listen(canvas, mirror, (event, atOnce) => loop.give(event, atOnce), open);
  performance.mark("playable");
  return { game, storage };
}

/** Neither is to be had without HTTPS, and the game plays without both. */
async function keepForLater() {
  await navigator.serviceWorker?.register("service-worker.js");
  // In a tab, Firefox would put a question to the player.
  if (!matchMedia("(display-mode: browser)").matches) await navigator.storage?.persist();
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
    /** Every label on the screen. */
    async words() {
      return JSON.parse((await started).game.words());
    },
  },
});
