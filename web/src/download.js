// Gets what Python starts from: as the service worker has kept it, or else from the server.

import { fetchPacked } from "./unpack.js";

/** @typedef {import("./runtime.js").Files} Files */

const SECONDS_BETWEEN_TRIES = 5;

/** @param {string} url */
async function held(url) {
  try {
    return navigator.serviceWorker.controller ? await caches.match(url) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The `later` pack is waited for only if it is at hand. Else it is put in the runtime as it comes.
 * @param {Files} files
 * @param {(share: number) => void} onProgress
 * @returns {Promise<{runtime: import("./runtime.js").Runtime, later: Promise<void>}>}
 */
export async function download(files, onProgress) {
  const { wasm, script, library, first, later } = files;
  const total = wasm.size + script.size + library.size + first.size;
  let received = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    received += bytes;
    onProgress(received / total);
  };
  /** @param {string} url */
  const bytesOf = async (url) =>
    ((await held(url)) ?? (await fetchPacked(url, count))).arrayBuffer();
  /**
   * A browser keeps compiled code only for a file that has an address of its own.
   * @param {string} url
   */
  const addressOf = async (url) =>
    (await held(url))
      ? new URL(url, location.href).href
      : URL.createObjectURL(await (await fetchPacked(url, count)).blob());
  const compile = async () =>
    WebAssembly.compileStreaming(
      (await held(wasm.url)) ? fetch(wasm.url) : fetchPacked(wasm.url, count),
    );
  const load = async () => {
    const address = await addressOf(script.url);
    await import(address);
    return address;
  };
  const parts = await Promise.all([
    compile(),
    load(),
    addressOf(library.url),
    bytesOf(first.url),
    held(later.url).then((response) => response?.arrayBuffer()),
  ]);
  const runtime = {
    wasm: parts[0],
    script: parts[1],
    library: parts[2],
    first: parts[3],
    later: parts[4],
    files,
    laterUrl: new URL(later.url, location.href).href,
    touchPoints: navigator.maxTouchPoints,
  };
  return { runtime, later: fetchLater(runtime) };
}

/** @param {import("./runtime.js").Runtime} runtime */
async function fetchLater(runtime) {
  while (!runtime.later) {
    try {
      runtime.later = await (await fetchPacked(runtime.laterUrl)).arrayBuffer();
    } catch {
      await new Promise((go) => setTimeout(go, 1000 * SECONDS_BETWEEN_TRIES));
    }
  }
}
