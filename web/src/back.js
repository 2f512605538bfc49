// Back closes a page before it leaves the game: each open page has an entry in the history.

export class Back {
  #entries = 0;
  #wanted = 0;
  #unwinding = false;
  #query = location.search;
  /** In a frame the history is the host page's, and is left alone. */
  #ours = window.top === window;

  /** @param {() => void} goBack */
  constructor(goBack) {
    if (this.#ours) history.replaceState(0, "");
    addEventListener("popstate", ({ state }) => {
      const pressed = this.#unwinding ? 0 : this.#entries - Number(state);
      this.#unwinding = false;
      // Forward, and an entry from before a reload, lead nowhere.
      if (pressed < 0) history.replaceState(this.#entries, "");
      else this.#entries = Number(state);
      this.setQuery(this.#query);
      for (let press = 0; press < pressed; press++) goBack();
      this.follow(this.#wanted);
    });
  }

  /** @param {string} query For the address of every entry, so that Back brings no earlier one. */
  setQuery(query) {
    this.#query = query;
    history.replaceState(history.state, "", location.pathname + query);
  }

  /** @param {number} depth How many pages are open. */
  follow(depth) {
    this.#wanted = depth;
    if (!this.#ours || this.#unwinding) return;
    while (this.#entries < depth) history.pushState(++this.#entries, "");
    this.#unwinding = this.#entries > depth;
    if (this.#unwinding) history.go(depth - this.#entries);
  }
}
