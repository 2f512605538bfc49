// Starts Python, in the page or in a worker, either afresh or from a snapshot of its memory.

import { loadPyodide } from "pyodide";
import { GAME_FOLDER, layOut, listingOf } from "./packs.js";

/**
 * @typedef {object} Runtime
 * @property {WebAssembly.Module} wasm
 * @property {string} script The address of Pyodide's JavaScript.
 * @property {string} library The address of the standard library.
 * @property {ArrayBuffer} first
 * @property {ArrayBuffer | undefined} later
 * @property {string} laterUrl
 * @property {Files} files
 * @property {number} touchPoints
 */
/** @typedef {Record<string, {url: string, size: number}>} Files As the build lists them. */
/** @typedef {{toJs(): Uint8Array<ArrayBuffer>, destroy(): void}} Bytes Python's, as seen here. */

// A snapshot begins with four numbers: the lengths of Pyodide's own heading and of the memory below
// the stack, then where the rest of the memory starts and ends. The unused stack is left out.
const NUMBERS_BYTES = 16;
const POINTER = /** @type {const} */ ({ value: "i32", mutable: true });

/**
 * Pyodide would fetch and compile the WebAssembly again, and never tell of a failure.
 * @param {WebAssembly.Module} wasm
 * @param {(error: unknown) => void} fail
 */
function instantiator(wasm, fail) {
  const error = Symbol("error");
  /** @type {(imports: any, done: (...made: unknown[]) => void) => void} */
  return (imports, done) => {
    imports.env.Jsv_GetError_import = () => error;
    imports.env.JsvError_Check = (/** @type {unknown} */ value) => value === error;
    // Each of some 270 functions for OpenGL would have a module compiled for it.
    const [pointers, none] = [imports["GOT.func"], new WebAssembly.Global(POINTER)];
    imports["GOT.func"] = new Proxy(
      {},
      { get: (_, name) => (String(name).startsWith("emscripten_gl") ? none : pointers[name]) },
    );
    WebAssembly.instantiate(wasm, imports)
      .then((instance) => done(instance, wasm))
      .catch(fail);
  };
}

/**
 * @param {Runtime} runtime
 * @param {object} options
 * @param {(module: any) => void} prepare
 * @returns {Promise<any>} Pyodide.
 */
async function load(runtime, options, prepare = () => {}) {
  const { default: create } = await import(runtime.script);
  const listing = listingOf(runtime.first);
  /** @param {any} settings */
  const createPyodideModule = async (settings) => {
    const module = await new Promise((resolve, reject) => {
      settings.instantiateWasm = instantiator(runtime.wasm, reject);
      create(settings).then(resolve, reject);
    });
    layOut(module, runtime, listing);
    prepare(module);
    return module;
  };
  return loadPyodide({
    indexURL: "data:,",
    jsglobals: {},
    stdLibURL: runtime.library,
    lockFileContents: listing.lock,
    createPyodideModule,
    ...options,
  });
}

/**
 * @param {Runtime} runtime
 * @param {object} options
 */
async function startAfresh(runtime, options = {}) {
  const python = await load(runtime, options);
  python.pyimport("sys").path.insert(0, GAME_FOLDER);
  return python;
}

/**
 * @param {Runtime} runtime
 * @param {ArrayBuffer} snapshot
 */
async function restore(runtime, snapshot) {
  const [heading, below, start, end] = new Uint32Array(snapshot, 0, 4);
  const memory = new Uint8Array(snapshot, NUMBERS_BYTES + heading);
  if (memory.length !== below + end - start) throw new Error("the snapshot is cut short");
  const _loadSnapshot = new Uint8Array(snapshot, NUMBERS_BYTES, heading);
  const python = await load(runtime, { _loadSnapshot }, (module) => {
    if (end > module.HEAPU8.length) module.growMemory(end);
    module.HEAPU8.set(memory.subarray(0, below));
    module.HEAPU8.set(memory.subarray(below), start);
  });
  python.pyimport("game.frontends.web.rehearsal").wake();
  performance.mark("restored");
  return python;
}

/**
 * Pyodide's snapshots are experimental, so one that fails is passed over.
 * @param {Runtime} runtime
 * @param {ArrayBuffer} [snapshot]
 * @param {() => void} [onBadSnapshot]
 */
export async function startPython(runtime, snapshot, onBadSnapshot) {
  const restored = snapshot && (await restore(runtime, snapshot).catch(() => onBadSnapshot?.()));
  return restored || startAfresh(runtime);
}

/**
 * @param {Runtime} runtime
 * @param {string[]} looks What `prepare_snapshot` in game/frontends/web/rehearsal.py takes.
 */
export async function makeSnapshot(runtime, looks) {
  const python = await startAfresh(runtime, { _makeSnapshot: true });
  python.pyimport("game.frontends.web.rehearsal").prepare_snapshot(...looks);
  const [whole, module] = [python.makeMemorySnapshot(), python._module];
  const heading = whole.length - module.HEAPU8.length;
  const below = module._emscripten_stack_get_end();
  const [start, end] = [module._emscripten_stack_get_current(), module._sbrk(0)];
  return new Blob([
    new Uint32Array([heading, below, start, end]),
    whole.subarray(0, heading + below),
    whole.subarray(heading + start, heading + end),
  ]);
}
