// Keeps a snapshot of Python's memory, with the game imported, for later launches to start from.

import { newWorker } from "./solver.js";

const SCOPE = new URL(".", location.href).href;
// The service worker deletes this with the other caches of an earlier version.
const CACHE = `${SCOPE} snapshot`;
const ADDRESS = `${SCOPE}snapshot`;
const DAY_MS = 86_400_000;
const PAUSE_MS = 1500;

/**
 * A snapshot is good only for the files that made it, and Pyodide starts otherwise on an iPhone.
 * @param {import("./runtime.js").Files} files
 */
const maker = (files) =>
  encodeURI(
    [
      ...Object.values(files).map(({ url }) => url),
      import.meta.url,
      navigator.userAgent,
      navigator.maxTouchPoints,
    ].join(),
  );

/** @param {import("./runtime.js").Files} files */
async function kept(files) {
  const response = await caches.match(ADDRESS, { cacheName: CACHE });
  return response?.headers.get("Maker") === maker(files) ? response : undefined;
}

/** @param {import("./runtime.js").Files} files */
export async function readSnapshot(files) {
  try {
    return await (await kept(files))?.arrayBuffer();
  } catch {
    return undefined;
  }
}

export function forgetSnapshot() {
  globalThis.caches?.delete(CACHE).catch(() => {});
}

/**
 * One made for another size of screen or other settings still serves, and is kept for a day.
 * @param {import("./runtime.js").Runtime} runtime
 * @param {string[]} looks
 */
export async function renewSnapshot(runtime, looks) {
  const headers = { Maker: maker(runtime.files), Looks: looks.join(), Made: String(Date.now()) };
  const before = (await kept(runtime.files))?.headers;
  const recent = Math.abs(Date.now() - Number(before?.get("Made"))) < DAY_MS;
  if (recent || before?.get("Looks") === headers.Looks) return;
  await new Promise((go) => setTimeout(go, PAUSE_MS)); // while the cards are dealt
  const worker = newWorker();
  const { data } = await new Promise((resolve, reject) => {
    worker.onmessage = resolve;
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.postMessage({ runtime, looks });
  }).finally(() => worker.terminate());
  await (await caches.open(CACHE)).put(ADDRESS, new Response(data, { headers }));
}
