// The picture operations of game/ui/art/pictures.py, and the frames made of them, on canvases.
// No pixel is ever read back, because a browser that resists fingerprinting would give noise.

import { element } from "./page.js";
import { drawSvg } from "./svg.js";

/** @typedef {CanvasRenderingContext2D} Context */
/** @typedef {[id: number, x: number, y: number]} Placed */
/** @typedef {[x: number, y: number, width: number, height: number]} Box */
/** @typedef {[...Placed, width: number, height: number, opacity: number, angle: number]} Sprite */
/**
 * @typedef {object} Frame As game/frontends/web/renderer.py writes it.
 * @property {[id: number, width: number, height: number, operation: string, ...any[]][]} make
 * @property {number[]} free
 * @property {Box} [patch] What to repaint of the table, with the next three.
 * @property {[width: number, height: number]} size
 * @property {number} background
 * @property {Sprite[]} sprites
 * @property {Sprite[]} [riders] Those above the table, if they have changed.
 */

/** @type {Map<number, HTMLCanvasElement>} */
const pictures = new Map();
let background = 0;
/** @type {{canvas: HTMLCanvasElement, id: number}[]} */
const riders = [];
/** The pixels of CSS to one of the table, across and down. */
let scales = [1, 1];

/** @param {number} id */
const picture = (id) => /** @type {HTMLCanvasElement} */ (pictures.get(id));

/** @param {string} text */
const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

/**
 * @param {number} width
 * @param {number} height
 */
function blank(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {Context} */ (canvas.getContext("2d"));
}

/**
 * @param {Context} context
 * @param {Placed[]} parts
 */
function place(context, parts) {
  for (const [id, x, y] of parts) context.drawImage(picture(id), x, y);
}

/** @type {Record<string, (context: Context, ...operands: any[]) => void>} */
const OPERATIONS = {
  svg: drawSvg,
  pixels(context, levels, colours) {
    const image = context.createImageData(context.canvas.width, context.canvas.height);
    image.data.fill(255);
    for (const [at, level] of fromBase64(levels).entries()) image.data.set(colours[level], 4 * at);
    context.putImageData(image, 0, 0);
  },
  mask(context, coverage) {
    const image = context.createImageData(context.canvas.width, context.canvas.height);
    for (const [at, level] of fromBase64(coverage).entries()) image.data[4 * at + 3] = level;
    context.putImageData(image, 0, 0);
  },
  layered: place,
  inked(context, masks, [red, green, blue, alpha = 255]) {
    place(context, masks);
    context.globalCompositeOperation = "source-in";
    context.fillStyle = `rgb(${red} ${green} ${blue} / ${alpha / 255})`;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  },
  scaled(context, source, smooth) {
    context.imageSmoothingEnabled = smooth;
    context.drawImage(picture(source), 0, 0, context.canvas.width, context.canvas.height);
  },
  flipped(context, source, turned) {
    const { width, height } = context.canvas;
    context.setTransform(turned ? -1 : 1, 0, 0, -1, turned ? width : 0, height);
    context.drawImage(picture(source), 0, 0);
  },
  stretched(context, tile, columns, rows) {
    context.imageSmoothingEnabled = false;
    for (const [fromX, across, x, width] of columns) {
      for (const [fromY, down, y, height] of rows) {
        context.drawImage(picture(tile), fromX, fromY, across, down, x, y, width, height);
      }
    }
  },
  cloth(context, light, weave) {
    OPERATIONS.scaled(context, light, false);
    if (!weave) return;
    context.globalCompositeOperation = "lighter";
    context.fillStyle = /** @type {CanvasPattern} */ (context.createPattern(picture(weave), ""));
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  },
};

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Frame} frame
 */
export function paint(canvas, frame) {
  for (const id of frame.free) {
    picture(id).width = 0; // Safari limits canvas memory, and is slow to collect it
    pictures.delete(id);
  }
  for (const [id, width, height, operation, ...operands] of frame.make) {
    const context = blank(width || 1, height || 1); // drawing an empty canvas is an error
    if (width && height) OPERATIONS[operation](context, ...operands);
    pictures.set(id, context.canvas);
  }
  if (frame.patch) repaint(canvas, frame, frame.patch);
  if (frame.riders) ride(canvas, frame.riders);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Frame} frame
 * @param {Box} patch
 */
function repaint(canvas, frame, patch) {
  if (frame.background !== background) {
    background = frame.background;
    [canvas.width, canvas.height] = frame.size;
  }
  const context = /** @type {Context} */ (canvas.getContext("2d", { alpha: false }));
  context.save();
  context.beginPath();
  context.rect(...patch);
  context.clip();
  context.drawImage(picture(background), ...patch, ...patch);
  drawSprites(context, frame.sprites);
  context.restore();
}

/**
 * @param {HTMLCanvasElement} table
 * @param {Sprite[]} sprites
 */
function ride(table, sprites) {
  if (!riders.length) {
    const shown = table.getBoundingClientRect();
    scales = [shown.width / table.width, shown.height / table.height];
  }
  for (const { canvas } of riders.splice(sprites.length)) {
    canvas.width = 0;
    canvas.remove();
  }
  const [across, down] = scales;
  for (const [at, [id, x, y, width, height, opacity, angle]] of sprites.entries()) {
    riders[at] ??= {
      canvas: element("riders").appendChild(document.createElement("canvas")),
      id: 0,
    };
    const { canvas, id: held } = riders[at];
    if (id !== held || height !== canvas.height) {
      riders[at].id = id;
      Object.assign(canvas, { width, height }).getContext("2d")?.drawImage(picture(id), 0, 0);
      Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    }
    canvas.style.opacity = String(opacity);
    // A size in CSS would be rounded, and blur the picture.
    const placed = `scale(${across}, ${down}) translate(${x + width / 2}px, ${y + height / 2}px)`;
    canvas.style.transform = `${placed} rotate(${angle}deg) translate(-50%, -50%)`;
  }
}

/**
 * @param {Context} context
 * @param {Sprite[]} sprites
 */
function drawSprites(context, sprites) {
  for (const [id, x, y, width, height, opacity, angle] of sprites) {
    const posed = opacity < 1 || angle;
    if (posed) {
      context.save();
      context.globalAlpha = Math.max(0, opacity);
      context.translate(x + width / 2, y + height / 2);
      context.rotate((angle * Math.PI) / 180);
      context.translate(-x - width / 2, -y - height / 2);
    }
    context.drawImage(picture(id), 0, 0, width, height, x, y, width, height);
    if (posed) context.restore();
  }
}
