// Links, files and the clipboard. A browser answers these later, so each says for itself how it went.

import { isOnAppleHomeScreen } from "./device.js";
import { words } from "./language.js";
import { element, say } from "./page.js";

const MS_TO_ACCEPT_A_FILE = 300_000; // Safari asks first

/** @param {string} query */
export async function share(query) {
  const url = new URL(`?${query}`, location.href).href;
  try {
    return await navigator.share({ title: document.title, url });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(url);
    say(words.linkCopied);
  } catch {
    prompt(words.copyByHand, url);
  }
}

/** @param {string} text */
export function copy(text) {
  navigator.clipboard?.writeText(text).catch(() => say(words.noClipboard));
  return Boolean(navigator.clipboard);
}

/** @param {(text: string) => void} receive */
export async function paste(receive) {
  let text;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    return say(words.noClipboard);
  }
  if (text.trim()) receive(text);
  else say(words.emptyClipboard);
}

/**
 * Gives whether it was downloaded. In an app on an iPhone's home screen a download may do nothing.
 * @param {string} name
 * @param {string} text
 */
export function offerFile(name, text) {
  const file = new File([text], name, { type: "application/json" });
  if (isOnAppleHomeScreen) {
    void shareFile(file);
    return false;
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MS_TO_ACCEPT_A_FILE);
  return true;
}

/** @param {File} file */
async function shareFile(file) {
  try {
    await navigator.share({ files: [file] });
    say(words.exported);
  } catch {
    say(words.notExported);
  }
}

/** @param {(file: File) => void} open */
export function pickFile(open) {
  const picker = /** @type {HTMLInputElement} */ (element("picker"));
  picker.value = "";
  picker.onchange = () => picker.files?.[0] && open(picker.files[0]);
  picker.click();
}

export function toggleFullscreen() {
  const { documentElement, fullscreenElement } = document;
  const change = fullscreenElement
    ? document.exitFullscreen()
    : documentElement.requestFullscreen();
  change.catch(console.warn);
}
