// Elements that stand for what the canvas shows, for screen readers. They lie under the canvas, which
// lets pointers through, because a reader finds what is under a finger as a pointer would.

import { Announcer } from "./announcer.js";

/**
 * @typedef {object} Item As game/ui/accessibility/outline.py has it, with `box` measured from its parent's corner.
 * @property {string} role
 * @property {string} label
 * @property {string} description
 * @property {boolean} usable
 * @property {boolean | null} checked
 * @property {number[]} box
 * @property {string[]} children
 *
 * @typedef {object} Changes From game/frontends/web/mirror.py. What is missing is as it was.
 * @property {string} [title]
 * @property {string} [focus]
 * @property {string[]} [children]
 * @property {Record<string, Item>} [items]
 * @property {string[]} [gone]
 * @property {string[]} [said]
 */

const NAMED_BY_TEXT = ["heading", "paragraph", "button"];

/** @param {Item} item */
function roleOf({ role, usable, children }) {
  if (role === "dialog") return role;
  if (children.length) return "group"; // a button would hide what it holds
  if (role === "button" || (usable && role !== "text")) return "button";
  return { heading: "heading", text: "paragraph", group: "group" }[role] ?? "img";
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | false} value
 */
function setAttribute(element, name, value) {
  if (!value) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

export class Mirror {
  #root;
  #give;
  #announcer = new Announcer();
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map();
  /** @type {WeakMap<EventTarget, string>} */
  #keys = new WeakMap();
  /** The game's focus. */
  #focus = "";
  /** The one element that Tab comes to from outside. */
  #tabStop;
  #movingFocus = false;

  /**
   * @param {HTMLElement} root
   * @param {(event: unknown[]) => void} give
   */
  constructor(root, give) {
    this.#root = this.#tabStop = root;
    this.#give = give;
    root.tabIndex = 0;
    this.#announcer.keepIn(root);
    root.addEventListener("focusin", ({ target }) => {
      const key = target && this.#keys.get(target);
      if (key && key !== this.#focus && !this.#movingFocus) give(["focus", key]);
    });
  }

  /**
   * A real pointer lands on the span that fills an item. A reader aims at the item itself.
   * @param {Event} event
   */
  isFromReader({ target }) {
    return target !== null && this.#keys.has(target);
  }

  /** Where the keyboard comes to: the game's focus, or else the open page, or else the whole. */
  get tabStop() {
    return this.#tabStop;
  }

  takeFocus() {
    this.#movingFocus = true;
    this.#tabStop.focus({ preventScroll: true });
    this.#movingFocus = false;
  }

  /** @param {Changes} changes */
  update({ title, focus, children, items = {}, gone = [], said = [] }) {
    const focused = document.activeElement;
    this.#root.hidden &&= false;
    if (title !== undefined) setAttribute(this.#root, "aria-label", title);
    for (const key of gone) {
      this.#elements.get(key)?.remove();
      this.#elements.delete(key);
    }
    for (const [key, item] of Object.entries(items)) this.#describe(key, item);
    for (const [key, item] of Object.entries(items)) this.#fill(this.#element(key), item.children);
    if (children) this.#fill(this.#root, children);

    /** @type {HTMLElement} */
    const top = this.#root.querySelector("[role=dialog]") ?? this.#root;
    this.#focus = focus ?? this.#focus;
    const moved = this.#setTabStop(this.#elements.get(this.#focus) ?? top);
    const lost = document.activeElement !== focused || !this.#root.contains(focused);
    // In a frame, the focus is not taken from the page around it.
    if ((moved || lost) && document.hasFocus()) this.takeFocus();
    this.#announcer.keepIn(top);
    this.#announcer.say(said);
  }

  /** @param {HTMLElement} element */
  #setTabStop(element) {
    const before = this.#tabStop;
    if (element !== before) before.tabIndex = -1;
    setAttribute(element, "tabindex", "0");
    this.#tabStop = element;
    return element !== before;
  }

  /** @param {string} key */
  #element(key) {
    return /** @type {HTMLElement} */ (this.#elements.get(key));
  }

  /**
   * An element never changes its role, because a reader would keep the old one.
   * @param {string} key
   * @param {string} role
   */
  #elementAs(key, role) {
    const before = this.#elements.get(key);
    if (before?.getAttribute("role") === role) return before;
    const element = document.createElement("div");
    element.setAttribute("role", role);
    element.append(document.createElement("span"));
    before?.replaceWith(element);
    this.#elements.set(key, element);
    this.#keys.set(element, key);
    return element;
  }

  /**
   * @param {string} key
   * @param {Item} item
   */
  #describe(key, item) {
    const { label, usable, checked } = item;
    const role = roleOf(item);
    const element = this.#elementAs(key, role);
    const text = NAMED_BY_TEXT.includes(role) ? label : "";
    /** @type {Record<string, string | false>} */
    const attributes = {
      "aria-label": !text && label,
      "aria-description": item.description,
      "aria-level": role === "heading" && "1",
      "aria-modal": role === "dialog" && "true",
      "aria-disabled": role === "button" && !usable && "true",
      "aria-pressed": role === "button" && checked !== null && String(checked),
      tabindex: element === this.#tabStop ? "0" : usable && "-1",
    };
    for (const [name, value] of Object.entries(attributes)) setAttribute(element, name, value);
    const [span] = element.children;
    if (span.textContent !== text) span.textContent = text;
    const [left, top, width, height] = item.box.map((side) => `${side}px`);
    // A group lies over other items. A finger must find those, and not it or what it holds.
    const pointerEvents = item.role === "group" ? "none" : "";
    Object.assign(element.style, { left, top, width, height, pointerEvents });
    // A reader offers a click only where there is a listener.
    element.onclick = usable ? (event) => this.#activate(key, event) : null;
  }

  /**
   * @param {string} key
   * @param {Event} event
   */
  #activate(key, event) {
    if (event.target instanceof Element && event.target.closest("div") === event.currentTarget) {
      this.#give(["activate", key]);
    }
  }

  /**
   * What is in its place is not touched, or a reader would lose its own.
   * @param {HTMLElement} parent
   * @param {string[]} keys
   */
  #fill(parent, keys) {
    const wanted = keys.map((key) => this.#element(key));
    const held = [...parent.children].filter((child) => wanted.some((each) => each === child));
    for (const [at, element] of wanted.entries()) {
      if (held[at] === element) continue;
      parent.insertBefore(element, held[at] ?? null);
      if (held.includes(element)) held.splice(held.indexOf(element), 1);
      held.splice(at, 0, element);
    }
  }
}
