// What the engine, the workers and the page hand each other.

/** @typedef {Record<string, ArrayBuffer>} Files */
/** @typedef {{ en: string, ko: string }} Message */

/**
 * @typedef {object} Order What to build.
 * @property {string} file
 * @property {string} source
 * @property {number} megabytes
 * @property {"judging" | "sanitizing" | "experimenting"} purpose
 * @property {[string, number, number]} [signature] The function, its integers, and its row width.
 * @property {string[]} [macros] The same, as words for a compiler.
 * @property {boolean} needsCpp20
 */

/**
 * @typedef {object} Task
 * @property {string} input
 * @property {string} setting For descriptor 5.
 * @property {number} seconds
 * @property {"locked" | "empty" | "withInput"} folder
 * @property {number} hashSeed
 */

/**
 * @typedef {object} Limit Where a run has met a difference of the browser's. See src/browser/limits.hpp.
 * @property {"lacks" | "stack" | "memory" | "mixedStreams" | "setOrder" | "noReturn" | "outsideArray" | "outsideContainer"} kind
 * @property {string} [what]
 * @property {number} [line]
 */

/**
 * @typedef {object} Entry The reply to a build or to a run.
 * @property {string} [refusal] The compiler's text.
 * @property {string} [log] The same, if it has compiled.
 * @property {Uint8Array<ArrayBuffer>} [binary]
 * @property {string} [verdict]
 * @property {number} [status]
 * @property {number} [seconds]
 * @property {boolean} [hasRead]
 * @property {string} [output]
 * @property {string} [errors]
 * @property {Limit} [limit]
 * @property {boolean} [hasSpoiledWorker]
 */

/** @typedef {(task: Task) => Entry | Promise<Entry>} Program */

/**
 * @typedef {object} Language
 * @property {number} grace The seconds past its limit in which a run may still stop by itself.
 * @property {number} [mostSeconds] Of any run.
 * @property {(order: Order) => Entry | Promise<Entry>} build
 * @property {(order: Order, binary?: Uint8Array<ArrayBuffer>) => Program} load
 */

export {};
