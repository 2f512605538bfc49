// Keeps a store's file in the browser. docs/browser.md gives the method and its reasons.

const PAGE = 4096;
const MOST_PAGES_IN_JOURNAL = 200;

/** @typedef {{generation: number, length: number}} State Each save is one generation on. */
/** @typedef {State & {base: number, pages: [number, string][]}} Journal What changed since `base`. */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * @param {Uint8Array} image
 * @param {number} number
 */
const pageOf = (image, number) => image.subarray(number * PAGE, (number + 1) * PAGE);

export class SavedFile {
  /** The file, as it was read or last saved. */
  image = new Uint8Array();
  /** Settles when every save so far is on the disk, or has failed. */
  written = Promise.resolve();
  #name;
  #generation = 0;
  #confirmed = 0;
  /** @type {Map<number, number>} Pages not known to be on the disk, and when each last changed. */
  #unconfirmed = new Map();
  /** @type {IDBDatabase | undefined} */
  #database;

  /** @param {string} name */
  constructor(name) {
    this.#name = `russian-solitaire/${name}`;
  }

  async read() {
    const store = await this.#reopen();
    const [numbers, pages, state] = await Promise.all([
      resultOf(store.getAllKeys(IDBKeyRange.bound(0, Infinity))),
      resultOf(store.getAll(IDBKeyRange.bound(0, Infinity))),
      resultOf(store.get("state")),
    ]);
    this.#confirmed = state?.generation ?? 0;
    const journal = this.#journal();
    const newer =
      journal && journal.base <= this.#confirmed && this.#confirmed < journal.generation;
    this.#generation = Math.max(this.#confirmed, journal?.generation ?? 0);
    this.image = new Uint8Array((newer ? journal : state)?.length ?? 0);
    /** @type {(number: number, bytes: Uint8Array) => void} */
    const put = (number, bytes) => {
      const page = pageOf(this.image, number);
      page.set(bytes.subarray(0, page.length));
    };
    for (const [at, number] of numbers.entries()) put(Number(number), pages[at]);
    for (const [number, text] of newer ? journal.pages : []) {
      put(
        number,
        Uint8Array.from(text, (letter) => letter.charCodeAt(0)),
      );
      this.#unconfirmed.set(number, this.#generation);
    }
  }

  /** Whether another tab has saved since, as far as can be told at once. */
  get overtaken() {
    return (this.#journal()?.generation ?? 0) > this.#generation;
  }

  /** The same, for certain, once every save of ours has settled. */
  async wasOvertaken() {
    const state = await resultOf((await this.#reopen()).get("state"));
    return this.overtaken || (state?.generation ?? 0) !== this.#confirmed;
  }

  /**
   * What fails to be written goes with the next save.
   * @param {Uint8Array<ArrayBuffer>} image
   */
  save(image) {
    const generation = ++this.#generation;
    for (let number = 0; number * PAGE < image.length; number++) {
      if (differ(pageOf(image, number), pageOf(this.image, number))) {
        this.#unconfirmed.set(number, generation);
      }
    }
    this.image = image;
    this.#writeJournal();
    const writing = this.#write(generation).catch(async () => {
      await this.#reopen();
      await this.#write(this.#generation);
    });
    this.written = Promise.allSettled([this.written, writing]).then(nothing);
    return writing;
  }

  close() {
    this.#database?.close();
  }

  /** @param {number} generation */
  async #write(generation) {
    const database = /** @type {IDBDatabase} */ (this.#database);
    const transaction = database.transaction("pages", "readwrite", { durability: "strict" });
    const store = transaction.objectStore("pages");
    try {
      for (const number of this.#unconfirmed.keys()) {
        store.put(pageOf(this.image, number).slice(), number);
      }
      store.put({ generation, length: this.image.length }, "state");
    } catch (error) {
      transaction.abort();
      throw error;
    }
    transaction.commit();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    this.#confirmed = generation;
    for (const [number, changed] of this.#unconfirmed) {
      if (changed <= generation) this.#unconfirmed.delete(number);
    }
  }

  /** Safari drops the connection of a page that has been in the background. */
  async #reopen() {
    const request = indexedDB.open(this.#name);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("pages");
      // If the browser has cleared the site in mid-game, the next save must write everything.
      this.#confirmed = 0;
      for (let number = 0; number * PAGE < this.image.length; number++) {
        this.#unconfirmed.set(number, this.#generation + 1);
      }
    };
    const database = await resultOf(request);
    database.onversionchange = () => database.close();
    this.#database?.close();
    this.#database = database;
    return database.transaction("pages").objectStore("pages");
  }

  /** @returns {Journal | undefined} */
  #journal() {
    try {
      const journal = JSON.parse(localStorage.getItem(this.#name) ?? "");
      return Array.isArray(journal.pages) ? journal : undefined;
    } catch {
      return undefined;
    }
  }

  #writeJournal() {
    if (this.#unconfirmed.size > MOST_PAGES_IN_JOURNAL) return;
    const { image } = this;
    const pages = [...this.#unconfirmed.keys()].map((number) => [
      number,
      String.fromCharCode(...pageOf(image, number)),
    ]);
    const state = { base: this.#confirmed, generation: this.#generation, length: image.length };
    try {
      localStorage.setItem(this.#name, JSON.stringify({ ...state, pages }));
    } catch {
      // The database alone then holds the move, a few milliseconds later.
    }
  }
}

function nothing() {}

/**
 * @param {Uint8Array} one
 * @param {Uint8Array} other
 */
function differ(one, other) {
  if (one.length !== other.length) return true;
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return true;
  return false;
}
