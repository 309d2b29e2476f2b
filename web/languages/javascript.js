// JavaScript, run by the browser itself.
import { answerOf } from "../../src/native/runner/harness/call.cjs";
import { limitArrays } from "./heap.js";
import { Node, NODE_NAMES } from "./node.js";
import {
  deadlineOfTrace,
  isStackOverflow,
  MOST_OUTPUT,
  outcomeOf,
  STACK_IS_FULL,
  Stop,
} from "./outcome.js";

/** @import { Entry, Language, Order, Task } from "../types.js" */

class Case {
  /** @param {Order} order @param {Task} task */
  constructor(order, task) {
    this.task = task;
    this.isFunction = Boolean(order.signature);
    this.deadline = deadlineOfTrace(order, task);
    this.start = performance.now();
    this.known = { output: "", errors: "", hasRead: false };
    /** @type {Entry | undefined} */
    this.ending = undefined;
  }

  /** @param {number} descriptor @param {unknown} text */
  write(descriptor, text) {
    if (this.ending || (this.isFunction && descriptor === 1)) return;
    if (descriptor === 2) this.known.errors = (this.known.errors + text).slice(0, MOST_OUTPUT);
    else if ((this.known.output += text).length > MOST_OUTPUT) throw new Stop("output_limit");
    if (performance.now() > this.deadline) throw new Stop("time_limit");
  }

  /** @param {string | number} path */
  read(path) {
    if (path === "/proc/self/fd/5") return this.task.setting;
    const isStandard = path === 0 || path === "/dev/stdin";
    this.known.hasRead ||= isStandard;
    const isInputFile = this.task.folder === "withInput" && /^(\.\/)?input\.txt$/.test(`${path}`);
    return isStandard || isInputFile ? this.task.input : undefined;
  }

  /** @param {any} error */
  end(error) {
    this.deadline = Infinity;
    const cause = isStackOverflow(error) ? STACK_IS_FULL : error;
    if (!(error instanceof Stop))
      this.write(2, `${cause}\n${error?.stack?.match(/solution\.js:\d+/)?.[0] ?? ""}\n`);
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
    `(function (${NODE_NAMES}) { return (() => {${source.replace(/^#!/, "//")}\n;${result}})(); })\n//# sourceURL=${file}`,
  );
}

/** @param {Order} order @param {{ mostBytes: number }} memory @returns {import("../types.js").Program} */
function load(order, memory) {
  const script = scriptOf(order);
  const waits = /\b(await|then|setTimeout|setImmediate)\b/.test(order.source);
  return (task) => {
    const one = new Case(order, task);
    memory.mostBytes = order.megabytes << 20;
    try {
      const node = new Node(one);
      const solution = script(...node.surroundings());
      if (order.signature) {
        const [, integers, rowWidth] = order.signature;
        one.known.output = answerOf(solution, node.readFile(0), integers, rowWidth);
      } else node.feedInput();
    } catch (error) {
      one.end(error);
    }
    const finish = () => ((memory.mostBytes = Infinity), one.outcome());
    if (!waits) return finish();
    onunhandledrejection = (event) => (event.preventDefault(), one.end(event.reason));
    return new Promise((resolve) => setTimeout(() => setTimeout(() => resolve(finish()))));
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
  const memory = limitArrays();
  return { grace: 0, build, load: (order) => load(order, memory) };
}
