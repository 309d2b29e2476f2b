// Fetches the parts that only some visitors need. They are packed, since not every host would.
import sizes from "gridstep-sizes";

/** @typedef {keyof typeof PARTS} Part */
export const PARTS = {
  engine: ["engine-worker.js", "engine.wasm"],
  python: ["pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"],
  compiler: [
    "compiler-worker.js",
    "llvm.core.wasm",
    "llvm.core2.wasm",
    "llvm.core3.wasm",
    "llvm.core4.wasm",
    "llvm-resources.tar",
  ],
};

export class DownloadFailed extends Error {}

/** @param {Part} part */
export const megabytesOf = (part) =>
  PARTS[part].reduce((sum, name) => sum + sizes[name].bytes, 0) / 1e6;

/** @param {string} name @param {(bytes: number) => void} onBytes */
async function fetchUnpacked(name, onBytes) {
  const response = await fetch(sizes[name].path);
  if (!response.ok || !response.body) throw new Error(`${response.status}`);
  const counter = new TransformStream({
    transform(piece, controller) {
      onBytes(piece.length);
      controller.enqueue(piece);
    },
  });
  return new Response(
    response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
}

/** The service worker fetches those that it lacks. @param {Part[]} parts */
export async function keepForOffline(...parts) {
  const paths = parts.flatMap((part) => PARTS[part].map((name) => sizes[name].path));
  (await navigator.serviceWorker?.ready)?.active?.postMessage(paths);
}

/** @type {Map<Part, Promise<import("../types.js").Files>>} */
const downloads = new Map();
/** @type {Map<Part, (megabytes: number) => void>} */
const watchers = new Map();

/**
 * Each part is fetched once, and again after a failure.
 * @param {Part} part @param {(megabytes: number) => void} [onProgress]
 */
export function download(part, onProgress) {
  if (onProgress) watchers.set(part, onProgress);
  let bytes = 0;
  const count = (/** @type {number} */ more) => watchers.get(part)?.((bytes += more) / 1e6);
  const files =
    downloads.get(part) ??
    Promise.all(PARTS[part].map(async (name) => [name, await fetchUnpacked(name, count)])).then(
      Object.fromEntries,
      () => {
        downloads.delete(part);
        throw new DownloadFailed();
      },
    );
  // A first visit may download a part before the service worker is there to see it.
  if (!downloads.has(part)) files.then(() => keepForOffline(part)).catch(() => {});
  downloads.set(part, files);
  return files;
}
