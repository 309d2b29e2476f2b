// Keeps a JavaScript solution from filling the heap, which would end the browser's process.
//
// A worker cannot ask how much memory it uses. So an array is weighed whenever `push` has doubled
// it, which is how a queue or a list runs away.
import { Stop } from "./outcome.js";

// Node needs at least these.
const SLOT_BYTES = 8;
const OBJECT_BYTES = 24;

const LEAST_WEIGHED = 64;

/** Whether all that can be reached from `root` takes more. @param {unknown} root @param {number} mostBytes */
function isLarger(root, mostBytes) {
  const reached = new Set([root]);
  let bytes = 0;
  for (const item of reached) {
    if (ArrayBuffer.isView(item)) bytes += item.byteLength;
    else {
      const parts = Array.isArray(item) ? item : Object.values(item ?? {});
      bytes += OBJECT_BYTES + SLOT_BYTES * parts.length;
      if (bytes <= mostBytes)
        for (const part of parts) if (typeof part === "object") reached.add(part);
    }
    if (bytes > mostBytes) return true;
  }
  return false;
}

/** From now on, an array that grows past `mostBytes` of the result stops the solution. */
export function limitArrays() {
  const limit = { mostBytes: Infinity };
  /** @type {WeakMap<unknown[], number>} A stack passes the same length again and again. */
  const weighedAt = new WeakMap();

  /** @param {unknown[]} array */
  function weigh(array) {
    if (limit.mostBytes === Infinity || array.length <= (weighedAt.get(array) ?? 0)) return;
    weighedAt.set(array, array.length);
    // The newest item gives a cheap guess, but it may share most of what it holds.
    const isSuspect = isLarger(array.slice(-1), limit.mostBytes / array.length);
    if (isSuspect && isLarger(array, limit.mostBytes)) throw new Stop("memory_limit", 1);
  }

  const { push } = Array.prototype;
  /** @param {unknown[]} items */
  Array.prototype.push = function (...items) {
    const length = push.apply(this, items);
    if (length >= LEAST_WEIGHED && Math.clz32(length) < Math.clz32(length - items.length))
      weigh(this);
    return length;
  };
  return limit;
}
