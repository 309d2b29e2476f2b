// As much of Node as solutions use to read their input and print their answer.
import { Stop } from "./outcome.js";

/**
 * @typedef {object} Files
 * @property {(path: string | number) => string | undefined} read
 * @property {(descriptor: number, text: unknown) => void} write
 */

/** The names that a solution gets. */
export const NODE_NAMES = [
  "require",
  "module",
  "exports",
  "process",
  "console",
  "global",
  "__dirname",
];

class Emitter {
  /** @type {Record<string, Function[]>} */
  listeners = {};

  /** @param {string} event @param {Function} listener */
  on(event, listener) {
    (this.listeners[event] ??= []).push(listener);
    return this;
  }
  /** @param {string} event @param {Function} listener */
  once(event, listener) {
    let isDue = true;
    return this.on(
      event,
      (/** @type {unknown} */ value) => isDue && ((isDue = false), listener(value)),
    );
  }
  /** @param {string} event @param {unknown} [value] */
  emit(event, value) {
    for (const listener of this.listeners[event] ?? []) listener(value);
  }
}

class LineReader extends Emitter {
  /** @param {string} text */
  constructor(text) {
    super();
    this.lines = text.split("\n").slice(0, -1).reverse();
    this.isClosed = false;
    /** @type {Function[]} */
    this.questions = [];
  }

  /** @param {string} _prompt @param {Function} answer */
  question(_prompt, answer) {
    this.questions.push(answer);
  }
  close() {
    if (this.isClosed) return;
    this.isClosed = true;
    this.emit("close");
  }
  async *[Symbol.asyncIterator]() {
    while (this.lines.length > 0) yield this.lines.pop();
  }
  flow() {
    while (this.lines.length > 0 && (this.questions.length > 0 || this.listeners.line)) {
      const [line, answer] = [this.lines.pop(), this.questions.shift()];
      if (answer) answer(line);
      else this.emit("line", line);
    }
    this.close();
  }
}

/** As Node prints a value that is no string. @param {unknown} value @returns {string} */
function inspected(value) {
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value))
    return value.length === 0 ? "[]" : `[ ${value.map(inspected).join(", ")} ]`;
  if (typeof value === "string") return `'${value}'`;
  return Object.is(value, -0) ? "-0" : String(value);
}

/** src/web/limits.cpp looks for these words. @param {string} name @returns {never} */
function lack(name) {
  throw new Error(`this page's Node lacks ${name}`);
}

/** A part that is missing here must not look like the solution's own slip. @param {string} name @param {object} known */
const partOfNode = (name, known) =>
  new Proxy(known, {
    get: (target, key) =>
      typeof key === "symbol" || key in target || key === "then"
        ? Reflect.get(target, key)
        : lack(`${name}.${key}`),
  });

export class Node {
  /** @type {LineReader[]} */
  readers = [];
  stdin = Object.assign(new Emitter(), { fd: 0, setEncoding() {}, resume() {}, pause() {} });

  /** @param {Files} files */
  constructor(files) {
    this.files = files;
  }

  /** @param {string | number} path */
  readFile(path) {
    const text = this.files.read(path);
    if (text === undefined) throw new Error(`ENOENT: no such file or directory, open '${path}'`);
    return text;
  }

  process() {
    const stream = (/** @type {number} */ descriptor) =>
      partOfNode("stream", { write: this.files.write.bind(this.files, descriptor) });
    const exit = (status = 0) => {
      throw new Stop("", status);
    };
    const [stdin, stdout, stderr] = [partOfNode("stdin", this.stdin), stream(1), stream(2)];
    return partOfNode("process", {
      argv: [],
      env: {},
      platform: "linux",
      stdin,
      stdout,
      stderr,
      exit,
    });
  }

  console() {
    /** @param {number} descriptor @param {unknown[]} values */
    const print = (descriptor, ...values) => {
      const texts = values.map((value) => (typeof value === "string" ? value : inspected(value)));
      this.files.write(descriptor, `${texts.join(" ")}\n`);
    };
    const [log, error] = [print.bind(null, 1), print.bind(null, 2)];
    return partOfNode("console", { log, info: log, error, warn: error });
  }

  /** The values of NODE_NAMES. */
  surroundings() {
    const createInterface = () => {
      const reader = new LineReader(this.readFile(0));
      this.readers.push(reader);
      return partOfNode("readline", reader);
    };
    /** @type {Record<string, object>} */
    const modules = {
      process: this.process(),
      readline: partOfNode("readline", { createInterface }),
      fs: partOfNode("fs", {
        readFileSync: this.readFile.bind(this),
        existsSync: (/** @type {string} */ path) => this.files.read(path) !== undefined,
        writeSync: this.files.write.bind(this.files),
      }),
    };
    const module = { exports: {} };
    const require = (/** @type {string} */ name) =>
      modules[name.replace("node:", "")] ?? lack(name);
    Object.assign(require, { main: module });
    return [require, module, module.exports, modules.process, this.console(), globalThis, "."];
  }

  /** Does what Node's event loop would, once the script has ended. */
  feedInput() {
    for (const reader of this.readers) reader.flow();
    if (this.stdin.listeners.data) this.stdin.emit("data", this.readFile(0));
    this.stdin.emit("end");
  }
}
