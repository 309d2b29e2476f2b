// Keeps a JavaScript solution from filling the heap, which would end the browser's process.
//
// A worker cannot ask how much memory it uses. So an array, a Set or a Map is weighed whenever it
// has doubled, which is how a search runs away, and what `fill` and `from` make is added up. Other
// ways are too slow to fill the heap in the time that a run gets.
import { Stop } from "./outcome.js";

// Node needs at least these.
const SLOT_BYTES = 8;
const OBJECT_BYTES = 24;
const SLOTS_IN_A_TABLE = 1.75;

const LEAST_WEIGHED = 64;
/** Most of it may be garbage by then, so it proves nothing against the solution. */
const MOST_FILLED_BYTES = 2 ** 31;

const { add: addToSet } = Set.prototype;
const { set: addToMap } = Map.prototype;

/** @import { Case } from "./node/case.js" */

/** @param {unknown} item @returns {unknown[]} */
function partsOf(item) {
  if (item instanceof Map) return [...item.keys(), ...item.values()];
  if (item instanceof Set) return [...item];
  return Array.isArray(item) ? item : Object.values(item ?? {});
}

/** Whether all that can be reached from `root` takes more. @param {unknown} root @param {number} mostBytes */
function isLarger(root, mostBytes) {
  const reached = new Set([root]);
  let bytes = 0;
  for (const item of reached) {
    if (ArrayBuffer.isView(item)) bytes += item.byteLength;
    else {
      const parts = partsOf(item);
      const slots = item instanceof Set || item instanceof Map ? SLOTS_IN_A_TABLE : 1;
      bytes += OBJECT_BYTES + slots * SLOT_BYTES * parts.length;
      if (bytes <= mostBytes)
        for (const part of parts) if (typeof part === "object") addToSet.call(reached, part);
    }
    if (bytes > mostBytes) return true;
  }
  return false;
}

class Heap {
  /** @type {Case | undefined} */
  case;
  mostBytes = Infinity;
  filledBytes = 0;
  /** @type {WeakMap<object, number>} A stack passes the same length again and again. */
  weighedAt = new WeakMap();

  /** @param {number} mostBytes @param {Case} one */
  start(mostBytes, one) {
    Object.assign(this, { case: one, mostBytes, filledBytes: 0 });
  }

  end() {
    this.case = undefined;
  }

  /** @param {object} container @param {number} size @param {unknown} newest */
  weigh(container, size, newest) {
    if (!this.case || size <= (this.weighedAt.get(container) ?? 0)) return;
    this.weighedAt.set(container, size);
    // The newest item gives a cheap guess, but it may share most of what it holds.
    const isSuspect = isLarger([newest], this.mostBytes / size);
    if (isSuspect && isLarger(container, this.mostBytes))
      this.case.stop(new Stop("memory_limit", 1));
  }

  /** @param {Set<unknown> | Map<unknown, unknown>} table @param {unknown} newest */
  weighIfDoubled(table, newest) {
    const { size } = table;
    if (size >= LEAST_WEIGHED && (size & (size - 1)) === 0) this.weigh(table, size, newest);
  }

  /** @param {number} bytes */
  noteFilled(bytes) {
    if (!this.case) return;
    if (bytes <= this.mostBytes && (this.filledBytes += bytes) <= MOST_FILLED_BYTES) return;
    if (bytes <= this.mostBytes) this.case.limit ??= { kind: "memory" };
    this.case.stop(new Stop("memory_limit", 1));
  }
}

/** From now on, a case that has been started is stopped where its containers grow too large. */
export function limitHeap() {
  const heap = new Heap();
  const [{ push, fill }, { from }] = [Array.prototype, Array];
  /** @param {unknown[]} items */
  Array.prototype.push = function (...items) {
    const length = push.apply(this, items);
    if (length >= LEAST_WEIGHED && Math.clz32(length) < Math.clz32(length - items.length))
      heap.weigh(this, length, items.at(-1));
    return length;
  };
  /** @param {unknown} item */
  Set.prototype.add = function (item) {
    heap.weighIfDoubled(addToSet.call(this, item), item);
    return this;
  };
  /** @param {unknown} key @param {unknown} value */
  Map.prototype.set = function (key, value) {
    heap.weighIfDoubled(addToMap.call(this, key, value), value);
    return this;
  };
  /** @param {unknown} value @param {number} [start] @param {number} [end] */
  Array.prototype.fill = function (value, start, end) {
    // Filling an array again takes no more memory.
    if (!(0 in this)) heap.noteFilled(SLOT_BYTES * this.length);
    return fill.call(this, value, start, end);
  };
  Array.from = function (/** @type {any} */ items, /** @type {any[]} */ ...rest) {
    heap.noteFilled(SLOT_BYTES * (items?.length || 0));
    return Reflect.apply(from, this, [items, ...rest]);
  };
  return heap;
}
