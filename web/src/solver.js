// The page's end of the solver's worker. It is given one job at a time.

/** @typedef {import("./runtime.js").Runtime} Runtime */

const SILENT_SECONDS = 30;

export const newWorker = () =>
  new Worker(new URL("worker.js", import.meta.url), { type: "module" });

export class Solver {
  /** Hears each pickled outcome, or nothing if the worker was lost. @type {(outcome?: Uint8Array) => void} */
  onOutcome = () => {};
  #prepare;
  /** @type {Promise<Worker> | undefined} */
  #worker;
  /** @type {{job: Uint8Array, flag: string, cancelled: boolean, watch: number} | undefined} */
  #running;
  #silence = 0;

  /** @param {() => Promise<{runtime: Runtime, snapshot?: ArrayBuffer}>} prepare */
  constructor(prepare) {
    this.#prepare = prepare;
  }

  start() {
    this.#worker ??= this.#prepare().then((parts) => {
      const worker = newWorker();
      worker.onmessage = ({ data: { alive, outcome, stopped } }) => {
        const running = this.#running;
        this.#silence = 0;
        if (alive) return;
        // A flag that cannot be read looks the same as one that was withdrawn.
        if (stopped && running && !running.cancelled) worker.postMessage({ job: running.job });
        else this.#finish(outcome);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        console.warn(event.message);
        this.#lose();
      };
      worker.postMessage(parts, parts.snapshot ? [parts.snapshot] : []);
      return worker;
    });
    return this.#worker;
  }

  /**
   * A busy worker hears no message, and shared memory needs special headers from the server. So a
   * job has a flag, an address that the worker keeps trying, and is cancelled by withdrawing that.
   * @param {Uint8Array} job
   */
  send(job) {
    const flag = URL.createObjectURL(new Blob());
    // A worker that the system has ended says nothing. Ticks do not count time spent asleep.
    const watch = setInterval(() => {
      if (!document.hidden && ++this.#silence > SILENT_SECONDS) this.#lose();
    }, 1000);
    this.#silence = 0;
    const running = { job, flag, cancelled: false, watch };
    this.#running = running;
    this.start().then(
      (worker) => this.#running === running && worker.postMessage({ job, flag }),
      () => this.#running === running && this.#lose(),
    );
  }

  cancel() {
    if (!this.#running) return;
    this.#running.cancelled = true;
    URL.revokeObjectURL(this.#running.flag);
  }

  #lose() {
    this.#worker?.then(
      (worker) => Object.assign(worker, { onmessage: null, onerror: null }).terminate(),
      console.warn,
    );
    this.#worker = undefined;
    this.#finish();
  }

  /** @param {Uint8Array} [outcome] */
  #finish(outcome) {
    if (!this.#running) return;
    this.cancel();
    clearInterval(this.#running.watch);
    this.#running = undefined;
    this.onOutcome(outcome);
  }
}
