// Runs a JavaScript solution: harness.js once|serve SOURCE [FUNCTION INTEGERS ROW_WIDTH].
//
// Each case gets a new context, with its own globals and its own stand-in for `process`. It is
// over when the event loop runs dry. protocol.hpp describes descriptors 3 and 4.
"use strict";

const fs = require("fs");
const util = require("util");
const vm = require("vm");
const { EventEmitter } = require("events");
const { Readable, Writable } = require("stream");

const { answerOf } = require("./call.cjs");

const COMMANDS = 3;
const REPLIES = 4;
const SOURCE_FAULT = 65;
const [mode, path, functionName, integers, rowWidth] = process.argv.slice(2);

/** Unwinds the solution when it calls process.exit. */
class Exit {}

/** @param {number} descriptor @param {string | Buffer} data */
function writeAll(descriptor, data) {
  for (let rest = Buffer.from(data); rest.length > 0;) {
    rest = rest.subarray(fs.writeSync(descriptor, rest));
  }
}

function compile() {
  const source = fs.readFileSync(path, "utf8").replace(/^#!/, "//");
  const result = functionName ? `return ${functionName};` : "";
  try {
    // As Node wraps a module. The extra line keeps ours out of the source's own error messages.
    vm.compileFunction(source, [], { filename: path });
    const wrapped = `(function (require, module, exports) {\n${source}\n;${result}})`;
    return new vm.Script(wrapped, { filename: path, lineOffset: -1 });
  } catch (error) {
    writeAll(2, util.inspect(error).replace(/\n +at .*/g, "") + "\n");
    return process.exit(SOURCE_FAULT);
  }
}

class Case {
  constructor() {
    this.stopped = false;
    /** @type {NodeJS.Timeout[]} */
    this.timers = [];
    this.process = Object.assign(new EventEmitter(), {
      argv: [process.argv[0], path],
      env: { ...process.env },
      platform: process.platform,
      hrtime: process.hrtime,
      nextTick: process.nextTick,
      memoryUsage: process.memoryUsage,
      exitCode: 0,
      stdin: Object.assign(new Readable({ read: Case.readInput }), { fd: 0 }),
      stdout: this.stream(1),
      stderr: this.stream(2),
      exit: (/** @type {number | undefined} */ code) => {
        this.stop(code ?? this.process.exitCode);
        throw new Exit();
      },
    });
  }

  /** @this {Readable} */
  static readInput() {
    const bytes = fs.readFileSync(0);
    this.push(bytes.length > 0 ? bytes : null);
  }

  /** The judge takes only what a function returns, so all that it prints is dropped.
   * @param {number} descriptor @param {string | Buffer} data */
  write(descriptor, data) {
    if (!this.stopped && !(functionName && descriptor === 1)) writeAll(descriptor, data);
  }

  /** @param {number} descriptor */
  stream(descriptor) {
    return new Writable({
      write: (chunk, _encoding, done) => {
        this.write(descriptor, chunk);
        done();
      },
    });
  }

  /** @param {number} status */
  stop(status) {
    if (this.stopped) return;
    this.process.exitCode = status;
    const listeners = this.process.listeners("exit");
    this.process.removeAllListeners("exit");
    listeners.forEach((listener) => listener(status));
    this.stopped = true;
    this.timers.forEach(clearTimeout);
    this.process.stdin.destroy();
  }

  /** @param {unknown} error */
  fail(error) {
    if (error instanceof Exit) return;
    this.write(2, util.inspect(error) + "\n");
    this.stop(1);
  }

  globals() {
    /** @param {(...words: any[]) => NodeJS.Timeout} start */
    const tracked =
      (start) =>
      (/** @type {any[]} */ ...words) =>
        this.timers[this.timers.push(start(...words)) - 1];
    return {
      process: this.process,
      console: new console.Console(this.process.stdout, this.process.stderr),
      setTimeout: tracked(setTimeout),
      setInterval: tracked(setInterval),
      ...{ clearTimeout, clearInterval, setImmediate, queueMicrotask, structuredClone },
      ...{ Buffer, TextDecoder, TextEncoder, performance },
    };
  }

  /** @param {string} name */
  require(name) {
    if (name === "process" || name === "node:process") return this.process;
    const real = require(name);
    return typeof real === "object" ? Object.create(real) : real; // What a case sets stays its own.
  }

  /** @param {vm.Script} script */
  run(script) {
    const context = vm.createContext(this.globals());
    vm.runInContext("globalThis.global = globalThis", context);
    const module = { exports: {} };
    const load = Object.assign(this.require.bind(this), { main: module });
    const text = functionName ? fs.readFileSync("/dev/stdin", "latin1") : "";
    const solution = script.runInContext(context)(load, module, module.exports);
    if (functionName) call(solution, text, vm.runInContext("Array", context));
  }
}

/** @param {Function} solution @param {string} text @param {ArrayConstructor} OwnArray */
function call(solution, text, OwnArray) {
  writeAll(1, answerOf(solution, text, Number(integers), Number(rowWidth), OwnArray));
}

/** @type {Case | undefined} */
let current;

/** @param {vm.Script} script */
function nextCase(script) {
  try {
    current?.stop(current.process.exitCode);
  } catch (error) {
    current?.fail(error);
  }
  const status = (current?.process.exitCode ?? 0) & 255;
  if (mode === "serve") {
    writeAll(REPLIES, `${status}\n`);
    if (fs.readSync(COMMANDS, Buffer.alloc(1)) === 0) process.exit(0);
  } else if (current) {
    process.exit(status);
  }
  const started = (current = new Case());
  setImmediate(() => started.run(script));
}

/** A module cannot be loaded twice, so it runs once. A line added to its end hands us the function. */
async function callModule() {
  process.stdout.write = () => true;
  await import(require("url").pathToFileURL(path).href);
  call(Reflect.get(globalThis, "gridstepFunction"), fs.readFileSync("/dev/stdin", "latin1"), Array);
}

if (path.endsWith(".mjs")) {
  callModule();
} else {
  const script = compile();
  process.on("uncaughtException", (error) => current?.fail(error));
  process.on("beforeExit", () => nextCase(script));
}
