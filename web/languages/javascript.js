// JavaScript, with as much of Node as solutions use to read their input and print their answer.
import { MOST_OUTPUT, outcomeOf, Stop } from "./outcome.js";

/** @import { Entry, Language, Order, Task } from "../types.js" */

const PARAMETERS = "require, module, exports, process, console";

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

class Case {
  /** @param {Task} task @param {boolean} isFunction */
  constructor(task, isFunction) {
    this.task = task;
    this.isFunction = isFunction;
    this.start = performance.now();
    this.known = { output: "", errors: "", hasRead: false };
    /** @type {Entry | undefined} */
    this.ending = undefined;
    /** @type {LineReader[]} */
    this.readers = [];
    this.stdin = Object.assign(new Emitter(), { fd: 0, setEncoding() {}, resume() {} });
  }

  /** @param {number} descriptor @param {unknown} text */
  write(descriptor, text) {
    if (this.ending || (this.isFunction && descriptor === 1)) return;
    if (descriptor === 2) this.known.errors = (this.known.errors + text).slice(0, MOST_OUTPUT);
    else if ((this.known.output += text).length > MOST_OUTPUT) throw new Stop("output_limit");
  }

  /** @param {string | number} path */
  readFile(path) {
    if (path === "/proc/self/fd/5") return this.task.setting;
    const isStandard = path === 0 || path === "/dev/stdin";
    this.known.hasRead ||= isStandard;
    if (isStandard || (this.task.folder === "withInput" && /^(\.\/)?input\.txt$/.test(`${path}`)))
      return this.task.input;
    throw new Error(`ENOENT: no such file or directory, open '${path}'`);
  }

  /** The values of PARAMETERS. */
  surroundings() {
    const stream = (/** @type {number} */ descriptor) => ({
      write: this.write.bind(this, descriptor),
    });
    const printer =
      (/** @type {number} */ descriptor) =>
      (/** @type {unknown[]} */ ...values) =>
        this.write(
          descriptor,
          values.map((value) => (typeof value === "string" ? value : inspected(value))).join(" ") +
            "\n",
        );
    const exit = (status = 0) => {
      throw new Stop("", status);
    };
    const process = Object.assign(new Emitter(), {
      argv: [],
      env: {},
      platform: "linux",
      stdin: this.stdin,
      stdout: stream(1),
      stderr: stream(2),
      exit,
    });
    const createInterface = () => (
      (this.known.hasRead = true),
      this.readers[this.readers.push(new LineReader(this.task.input)) - 1]
    );
    /** @type {Record<string, object>} */
    const modules = {
      process,
      readline: { createInterface },
      fs: { readFileSync: this.readFile.bind(this), writeSync: this.write.bind(this) },
    };
    const module = { exports: {} };
    const require = (/** @type {string} */ name) => {
      const found = modules[name.replace("node:", "")];
      if (!found) throw new Error(`Cannot find module '${name}'`);
      return found;
    };
    return [
      Object.assign(require, { main: module }),
      module,
      module.exports,
      process,
      { log: printer(1), info: printer(1), error: printer(2), warn: printer(2) },
    ];
  }

  /** @param {Function} solution @param {NonNullable<Order["signature"]>} signature */
  call(solution, [, count, width]) {
    const numbers = this.task.input.trim().split(/\s+/).map(Number);
    const table = [];
    for (let at = count + 1; at < numbers.length; at += width)
      table.push(numbers.slice(at, at + width));
    const answer = solution(...numbers.slice(0, count), table);
    this.known.output = `${Number.isInteger(answer) ? BigInt(answer) : answer}\n`;
  }

  /** Does what Node's event loop would, once the script has ended. */
  feedInput() {
    for (const reader of this.readers) reader.flow();
    this.stdin.emit("data", this.task.input);
    this.stdin.emit("end");
  }

  /** @param {any} error */
  end(error) {
    if (!(error instanceof Stop))
      this.write(2, `${error}\n${error?.stack?.match(/solution\.js:\d+/)?.[0] ?? ""}\n`);
    this.ending ??= error instanceof Stop ? { ...error } : { status: 1 };
  }

  outcome() {
    return outcomeOf(this.start, { ...this.known, ...this.ending });
  }
}

/** The wrapper shares the first line, so that every line keeps its number. @param {Order} order */
function scriptOf({ source, signature, file }) {
  const result = signature ? `return ${signature[0]};` : "";
  return (0, eval)(
    `(function (${PARAMETERS}) { return (() => {${source.replace(/^#!/, "//")}\n;${result}})(); })\n//# sourceURL=${file}`,
  );
}

/** @param {Order} order @returns {import("../types.js").Program} */
function load(order) {
  const script = scriptOf(order);
  const waits = /\b(await|then|setTimeout|setImmediate)\b/.test(order.source);
  return (task) => {
    const one = new Case(task, Boolean(order.signature));
    try {
      const solution = script(...one.surroundings());
      if (order.signature) one.call(solution, order.signature);
      else one.feedInput();
    } catch (error) {
      one.end(error);
    }
    if (!waits) return one.outcome();
    onunhandledrejection = (event) => (event.preventDefault(), one.end(event.reason));
    return new Promise((resolve) => setTimeout(() => setTimeout(() => resolve(one.outcome()))));
  };
}

/** @returns {Promise<Language>} */
export async function openJavaScript() {
  /** @param {Order} order */
  function build(order) {
    try {
      scriptOf(order);
      return {};
    } catch (error) {
      return { refusal: `${order.file}: ${error}` };
    }
  }
  return { grace: 0, build, load };
}
