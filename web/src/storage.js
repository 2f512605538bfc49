// Which tab may save: the one that is seen, and of two the first. One that cannot save says so for
// as long as that lasts, and merges its changes into the latest file when it can.

import { words } from "./language.js";
import { warn } from "./page.js";
import { SavedFile } from "./saves.js";

const PATIENCE_MS = 2000;
const MS_BETWEEN_TRIES = 3000;
const REFUSALS = ["QuotaExceededError", "SecurityError"];

export class Storage {
  /**
   * It must merge into this file all but the tab's first so many changes, and `keep` the result.
   * @type {(file: Uint8Array, changesKept: number) => void}
   */
  onOvertaken = () => {};
  #name;
  #file;
  #maySave = false;
  #isBehind = false;
  #changesKept = 0;
  /** @type {{image: Uint8Array<ArrayBuffer>, changes: number} | undefined} */
  #unsaved;
  #claim = new AbortController();
  /** @type {number | undefined} */
  #nextTry;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
    this.#file = new SavedFile(name);
  }

  get written() {
    return this.#file.written;
  }

  /** Gives the file, which is empty on a first visit. */
  async open() {
    const turn = this.#waitForTurn();
    this.#maySave = await inTime(turn);
    try {
      await this.#file.read();
      if (!this.#maySave) void this.#takeUp(turn, false);
    } catch (error) {
      this.#maySave = false;
      this.#fail(error);
    }
    return this.#file.image;
  }

  /**
   * It returns how many of this tab's changes are on the disk.
   * @param {Uint8Array<ArrayBuffer>} image
   * @param {number} changes
   */
  keep(image, changes) {
    this.#unsaved = { image, changes };
    this.#save();
    return this.#changesKept;
  }

  /**
   * Keeps the file as it was found, under another name.
   * @param {string} name
   */
  async setAside(name) {
    const [{ image }, aside] = [this.#file, new SavedFile(name)];
    try {
      await aside.read();
      await aside.save(image);
    } catch (error) {
      this.#fail(error);
    }
  }

  /**
   * A tab that comes back to find a later game starts again from that. One that was kept waiting
   * may have been played in since, and stays on its own game.
   * @param {boolean} hidden
   */
  async setHidden(hidden) {
    this.#maySave = false;
    this.#claim.abort();
    clearTimeout(this.#nextTry);
    if (hidden) return;
    const turn = this.#waitForTurn();
    const prompt = await inTime(turn);
    if (!((await this.#takeUp(turn, prompt)) && prompt)) return;
    await this.written;
    if (!this.#unsaved) location.reload();
  }

  #save() {
    const saving = this.#unsaved;
    if (!(this.#maySave && saving)) return;
    // Only where there are no locks, as on a site without HTTPS, can this be so.
    if (this.#file.overtaken) return void this.#tryAgain();
    const succeed = () => {
      this.#changesKept = Math.max(this.#changesKept, saving.changes);
      if (this.#unsaved === saving) this.#unsaved = undefined;
      if (this.#maySave) warn("");
    };
    this.#file.save(saving.image).then(succeed, (error) => this.#fail(error));
  }

  /**
   * It returns whether another tab had saved.
   * @param {Promise<AbortSignal | undefined>} turn
   * @param {boolean} prompt
   */
  async #takeUp(turn, prompt) {
    if (!prompt) warn(words.elsewhere);
    const held = await turn;
    if (!held) return false;
    try {
      await this.written;
      if (await this.#file.wasOvertaken()) {
        const latest = new SavedFile(this.#name);
        await latest.read();
        this.#file.close();
        [this.#file, this.#isBehind] = [latest, true];
      }
    } catch (error) {
      if (!held.aborted) this.#fail(error);
      return false;
    }
    if (held.aborted) return false;
    const wasBehind = this.#isBehind;
    if (wasBehind) {
      this.#unsaved = undefined;
      this.onOvertaken(this.#file.image, this.#changesKept);
    }
    [this.#maySave, this.#isBehind] = [true, false];
    if (this.#unsaved) this.#save();
    else warn("");
    return wasBehind;
  }

  async #tryAgain() {
    this.#maySave = false;
    this.#claim.abort();
    if (document.hidden) return;
    const turn = this.#waitForTurn();
    await this.#takeUp(turn, await inTime(turn));
  }

  /** @returns {Promise<AbortSignal | undefined>} Once the lock is ours, what will end that. */
  #waitForTurn() {
    this.#claim = new AbortController();
    const { signal } = this.#claim;
    const ended = new Promise((resolve) => signal.addEventListener("abort", resolve));
    return new Promise((resolve) => {
      const hold = async () => {
        resolve(signal);
        await ended;
        await this.written;
      };
      if (!navigator.locks) return resolve(signal);
      navigator.locks
        .request(`russian-solitaire/${this.#name}`, { signal }, hold)
        .catch(() => resolve(signal.aborted ? undefined : signal));
    });
  }

  /** @param {unknown} error */
  #fail(error) {
    const isRefusal = error instanceof DOMException && REFUSALS.includes(error.name);
    warn(isRefusal ? words.refused : words.unanswered);
    clearTimeout(this.#nextTry);
    this.#nextTry = setTimeout(() => this.#tryAgain(), MS_BETWEEN_TRIES);
  }
}

/**
 * The time is counted in short waits, so that a page kept busy does not run out of it.
 * @param {Promise<unknown>} promise
 */
async function inTime(promise, steps = 20) {
  const done = promise.then(() => true);
  for (let step = 0; step < steps; step++) {
    const pause = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS / steps, false));
    if (await Promise.race([done, pause])) return true;
  }
  return false;
}
