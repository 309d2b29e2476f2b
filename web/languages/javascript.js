// JavaScript, run by the browser itself, in the surroundings that Node would give it.
import { parse } from "acorn";

import { limitHeap } from "./heap.js";
import { Case } from "./node/case.js";
import { Globals } from "./node/globals.js";
import { sortAsNode } from "./node/sort.js";

/** @import { Entry, Language, Order, Program } from "../types.js" */

const PARAMETERS = "exports, require, module, __filename, __dirname";
/** Promises go on only while nothing runs, so the engine has to wait for a source with these. */
const MAY_PROMISE = /\b(async|await|then|promises|Promise|queueMicrotask)\b/;
/** A worker cannot ask how much memory it uses, and in a longer run it could fill the browser's. */
const MOST_SECONDS = 3;

/** The wrapper shares the first line, so that every line keeps its number. @param {Order} order */
const scriptOf = ({ source, file }, kind = "function") =>
  (0, eval)(`(${kind} (${PARAMETERS}) {${source.replace(/^#!/, "//")}\n})\n//# sourceURL=${file}`);

/** As in ":12:5". Not every browser tells it. @param {string} source */
function placeOfSyntaxError(source) {
  try {
    parse(source, { ecmaVersion: "latest", allowReturnOutsideFunction: true });
    return "";
  } catch (error) {
    const { line, column } = /** @type {any} */ (error).loc;
    return `:${line}:${column + 1}`;
  }
}

/** @param {Order} order @returns {Entry} */
function build(order) {
  const refusalAs = (/** @type {string} */ kind) => {
    try {
      return void scriptOf(order, kind);
    } catch (error) {
      return `${order.file}${placeOfSyntaxError(order.source)}: ${error}`;
    }
  };
  const refusal = refusalAs("function");
  const isModule = refusal && !refusalAs("async function");
  return { refusal, limit: isModule ? { kind: "lacks", what: "top-level await" } : undefined };
}

/** Gives a function that waits until all promises that can go on have done so. */
function makePause() {
  const { port1, port2 } = new MessageChannel();
  return () => new Promise((resolve) => ((port1.onmessage = resolve), port2.postMessage(0)));
}

/** @returns {Promise<Language>} */
export async function openJavaScript() {
  const memory = limitHeap();
  const [pause, startTimer] = [makePause(), setTimeout.bind(globalThis)];
  sortAsNode();
  /** @type {Case | undefined} */
  let current;
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    current?.fail(event.reason);
  });

  /** @param {Iterable<unknown>} turns @param {() => Entry} finish */
  async function runWithPromises(turns, finish) {
    for (const iterator = turns[Symbol.iterator](); !iterator.next().done;) await pause();
    // The browser tells of a rejection in a task of its own.
    await new Promise((resolve) => startTimer(resolve));
    await pause();
    return finish();
  }

  /** @param {Order} order @returns {Program} */
  function load(order) {
    const [script, globals] = [scriptOf(order), new Globals(order.source)];
    return (task) => {
      const one = (current = new Case(order, task));
      const leave = globals.enter(one.globals());
      memory.start(order.megabytes << 20, one);
      const finish = () => {
        memory.end();
        if (leave()) return one.outcome();
        const limit = {
          kind: /** @type {const} */ ("lacks"),
          what: "a way to undo defineProperty",
        };
        return { ...one.outcome(), limit, hasSpoiledWorker: true };
      };
      if (MAY_PROMISE.test(order.source)) return runWithPromises(one.run(script), finish);
      Array.from(one.run(script));
      return finish();
    };
  }

  return { grace: 0, mostSeconds: MOST_SECONDS, build, load };
}
