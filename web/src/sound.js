// The `Output` of game/frontends/web/host.py.

/** @typedef {import("./runtime.js").Bytes} Bytes */

const FADE_SECONDS = 0.2;

export class Output {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {GainNode | undefined} The tune that is playing. */
  #music;
  #musicEnds = 0;
  #volume = 0;
  #musicVolume = 0;
  #touched = false;
  #onStart;

  /** @param {() => void} onStart */
  constructor(onStart) {
    this.#onStart = onStart;
    // A browser lets sound begin only on one of these, and Safari asks again after a phone call.
    for (const type of ["pointerup", "touchend", "keydown"]) {
      addEventListener(type, ({ isTrusted }) => this.#follow(isTrusted), { capture: true });
    }
    addEventListener("padpress", () => this.#follow(true));
    document.addEventListener("visibilitychange", () => this.#follow());
  }

  get running() {
    return this.#context?.state === "running";
  }

  get music_left() {
    return Math.max(0, this.#musicEnds - (this.#context?.currentTime ?? 0));
  }

  /**
   * @param {number} sounds
   * @param {number} music
   */
  set_volumes(sounds, music) {
    [this.#volume, this.#musicVolume] = [sounds, music];
    if (this.#music) this.#music.gain.value = music;
    this.#follow();
  }

  /**
   * @param {Bytes} samples
   * @param {number} rate
   */
  play(samples, rate) {
    this.#start(samples, rate, this.#outlet(this.#volume), 0);
  }

  /**
   * @param {Bytes} samples
   * @param {number} rate
   */
  queue_bar(samples, rate) {
    this.#music ??= this.#outlet(this.#musicVolume);
    const when = Math.max(this.#musicEnds, this.#music.context.currentTime);
    this.#musicEnds = when + this.#start(samples, rate, this.#music, when);
  }

  fade_music() {
    this.#music?.gain.setTargetAtTime(0, this.#music.context.currentTime, FADE_SECONDS / 4);
    [this.#music, this.#musicEnds] = [undefined, 0];
  }

  /** @param {number} milliseconds */
  vibrate(milliseconds) {
    if (this.#touched) navigator.vibrate?.(milliseconds);
  }

  /** After a switch of apps or a call, iOS may never let a context go on. A new one plays. */
  #follow(touched = false) {
    this.#touched ||= touched;
    const wanted = this.#touched && this.#volume && !document.hidden;
    if (!wanted || (touched && this.#context?.state === "interrupted")) {
      void this.#context?.close();
      [this.#context, this.#music, this.#musicEnds] = [undefined, undefined, 0];
    }
    if (!wanted || !globalThis.AudioContext) return;
    this.#context ??= Object.assign(new AudioContext(), { onstatechange: this.#onStart });
    // It is refused if the context is closed before it has started.
    if (!this.running) this.#context.resume().catch(() => {});
  }

  /** @param {number} gain */
  #outlet(gain) {
    const context = /** @type {AudioContext} */ (this.#context);
    const outlet = new GainNode(context, { gain });
    outlet.connect(context.destination);
    return outlet;
  }

  /**
   * @param {Bytes} samples
   * @param {number} sampleRate
   * @param {GainNode} outlet
   * @param {number} when
   * @returns {number} Its length in seconds.
   */
  #start(samples, sampleRate, outlet, when) {
    const levels = new Int16Array(samples.toJs().buffer);
    const buffer = new AudioBuffer({ length: levels.length, sampleRate });
    const channel = buffer.getChannelData(0);
    for (let at = 0; at < levels.length; at++) channel[at] = levels[at] / 32768;
    const source = new AudioBufferSourceNode(outlet.context, { buffer });
    source.connect(outlet);
    source.start(when);
    return buffer.duration;
  }
}
