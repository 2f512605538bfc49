// What the page itself shows: the cover while it loads, a failure, and passing messages.

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Written by the build.
 * @type {{files: import("./runtime.js").Files}}
 */
export const site = JSON.parse(element("site").textContent ?? "");

const LEAST_MS = 3000;
const MS_PER_LETTER = 60;

/** @type {string[]} */
const messages = [];
let covered = true;
let warning = "";

/** @param {number} share */
export function showProgress(share) {
  element("progress").setAttribute("value", String(share));
}

export function uncover() {
  element("cover").hidden = true;
  covered = false;
  showMessage();
}

/** @param {string} text */
export function showFailure(text) {
  element("failure").textContent = text;
  element("progress").hidden = element("rule").hidden = true;
  element("cover").hidden = element("again").hidden = false;
  element("again").onclick = () => location.reload();
  element("stage").inert = true;
  if (document.hasFocus()) element("again").focus();
}

/**
 * Each message stays until it can have been read, and then the next is shown.
 * @param {string} text
 */
export function say(text) {
  if (!messages.includes(text) && messages.push(text) === 1 && !covered) showMessage();
}

/**
 * It shows, between passing messages, until another takes its place. An empty one ends it.
 * @param {string} text
 */
export function warn(text) {
  if (text === warning) return;
  warning = text;
  if (!covered && !messages.length) showMessage();
}

function showMessage() {
  const [text] = messages;
  element("message").textContent = text ?? warning;
  if (text === undefined) return;
  const next = () => {
    messages.shift();
    showMessage();
  };
  setTimeout(next, LEAST_MS + MS_PER_LETTER * text.length);
}

/**
 * What lies outside the safe area, and the browser's own bars, take the table's colour.
 * @param {string} colour
 */
export function tintEdges(colour) {
  document.documentElement.style.setProperty("--edge", colour);
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}
