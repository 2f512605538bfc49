// The build compresses Python's files, so that a server need not, and adds PACKED to their names.

import { XzReadableStream } from "xz-decompress";

export const PACKED = ".bin";
/** @type {Record<string, string>} */
const TYPES = { wasm: "application/wasm", js: "text/javascript" };

/**
 * @param {string} url Of the unpacked file.
 * @param {(bytes: number) => void} onReceived
 */
export async function fetchPacked(url, onReceived = () => {}) {
  const response = await fetch(url + PACKED);
  if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, onward) {
      onReceived(chunk.length);
      onward.enqueue(chunk);
    },
  });
  const packed = response.body.pipeThrough(counter);
  const body = url.endsWith(".wasm")
    ? packed.pipeThrough(new DecompressionStream("gzip"))
    : new XzReadableStream(packed);
  const type = TYPES[url.split(".").at(-1) ?? ""] ?? "application/octet-stream";
  return new Response(body, { headers: { "Content-Type": type } });
}
