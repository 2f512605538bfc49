// Lays the game's files out for Python. They come in two packs: the first table's, and all the rest.

import { PACKED } from "./unpack.js";

/** @typedef {import("./runtime.js").Runtime} Runtime */
/** @typedef {Record<string, number>} Sizes Of a pack's files, by path, in their order there. */

export const GAME_FOLDER = "/installed";
const [FILE, FOLDER] = [0o100444, 0o40555];
const NEW_LINE = 10;
const EIO = 29;
let fetchFailed = false;

/** Whether Python has asked for a file that could not be fetched. */
export const lastFetchFailed = () => fetchFailed;

/**
 * The first pack begins with a line that lists both.
 * @param {ArrayBuffer} pack
 * @returns {{first: Sizes, later: Sizes, lock: any, start: number}}
 */
export function listingOf(pack) {
  const bytes = new Uint8Array(pack);
  const start = bytes.indexOf(NEW_LINE) + 1;
  return { ...JSON.parse(new TextDecoder().decode(bytes.subarray(0, start))), start };
}

/**
 * Every file is there from the start. To read one that has not come yet is to wait for it.
 * @param {any} module Emscripten's.
 * @param {Runtime} runtime
 * @param {ReturnType<typeof listingOf>} listing
 */
export function layOut(module, runtime, { first, later, start }) {
  const { FS } = module;
  const { MEMFS } = FS.filesystems;
  const root = FS.mkdir(GAME_FOLDER);
  /**
   * @param {Sizes} sizes
   * @param {number} end
   * @param {() => ArrayBuffer} pack
   */
  const add = (sizes, end, pack) => {
    for (const [path, size] of Object.entries(sizes)) {
      const [names, offset] = [path.split("/"), end];
      const name = names.pop();
      const folder = names.reduce(
        (parent, part) => parent.contents[part] ?? MEMFS.createNode(parent, part, FOLDER, 0),
        root,
      );
      const file = MEMFS.createNode(folder, name, FILE, 0);
      Object.defineProperties(file, {
        // Unpacking may move Python's memory, which must not happen in the middle of a read.
        stream_ops: { value: { ...file.stream_ops, open: pack } },
        usedBytes: { value: size },
        contents: { get: () => new Uint8Array(pack(), offset, size) },
      });
      end += size;
    }
  };
  const laterSize = Object.values(later).reduce((sum, size) => sum + size, 0);
  add(first, start, () => runtime.first);
  add(later, 0, () => {
    try {
      runtime.later ??= unpack(module, fetchNow(runtime.laterUrl + PACKED), laterSize);
      return /** @type {ArrayBuffer} */ (runtime.later);
    } catch {
      fetchFailed = true;
      throw new FS.ErrnoError(EIO);
    }
  });
}

/**
 * Python cannot wait for a promise, and a page may wait only for text.
 * @param {string} url
 */
function fetchNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  const text = request.responseText;
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
}

/**
 * By the liblzma in Pyodide, which needs no promise.
 * @param {any} module
 * @param {Uint8Array} packed
 * @param {number} size
 */
function unpack(module, packed, size) {
  const memoryLimit = module._malloc(16 + size + packed.length);
  const [read, written, to] = [memoryLimit + 8, memoryLimit + 12, memoryLimit + 16];
  const from = to + size;
  try {
    module.HEAPU32.set([2 ** 30, 0, 0, 0], memoryLimit / 4);
    module.HEAPU8.set(packed, from);
    const decode = module._lzma_stream_buffer_decode;
    const fault = decode(memoryLimit, 0, 0, from, read, packed.length, to, written, size);
    if (fault) throw new Error(`liblzma: ${fault}`);
    return module.HEAPU8.slice(to, from).buffer;
  } finally {
    module._free(memoryLimit);
  }
}
