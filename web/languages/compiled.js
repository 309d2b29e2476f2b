// C and C++, compiled by another worker, and run here as WASI programs.
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";

import { withoutComments } from "../compiler/command.js";
import { deadlineOfTrace, isStackOverflow, MOST_OUTPUT, outcomeOf, Stop } from "./outcome.js";

/** @import { Fd } from "@bjorn3/browser_wasi_shim" */
/** @import { Files, Language, Limit, Order, Task } from "../types.js" */

/** @param {string} text */
const fileOf = (text) => new File(new TextEncoder().encode(text));

/** @param {boolean} endsAFlood @param {number} deadline A write after it ends the run. */
function collector(endsAFlood, deadline = Infinity) {
  const decoder = new TextDecoder();
  const stream = {
    text: "",
    descriptor: new ConsoleStdout((bytes) => {
      if (stream.text.length <= MOST_OUTPUT) stream.text += decoder.decode(bytes, { stream: true });
      else if (endsAFlood) throw new Stop("output_limit");
      if (performance.now() > deadline) throw new Stop("time_limit");
    }),
  };
  return stream;
}

/** @param {Task} task @param {Record<string, Fd>} outputs By their names in /dev. */
function folderFor({ folder, input }, outputs) {
  const NO_SUCH_FILE = 44;
  const directory = new PreopenDirectory(
    ".",
    new Map(folder === "withInput" ? [["input.txt", fileOf(input)]] : []),
  );
  const openFile = directory.path_open.bind(directory);
  directory.path_open = (flags, path, ...rest) => {
    const name = path.match(/^(?:\.\/)?dev\/(std\w+)$/)?.[1] ?? "";
    const device = name === "stdin" ? new OpenFile(fileOf(input)) : outputs[name];
    if (device) return { ret: 0, fd_obj: device };
    return folder === "locked"
      ? { ret: NO_SUCH_FILE, fd_obj: null }
      : openFile(flags, path, ...rest);
  };
  return directory;
}

/** @param {WebAssembly.Module} module @param {Order} order @param {Task} task */
function runCase(module, order, task) {
  const isFunction = Boolean(order.signature);
  const input = new OpenFile(fileOf(task.input));
  const [output, errors] = [collector(true), collector(false, deadlineOfTrace(order, task))];
  const dropped = new ConsoleStdout(() => {});
  // The judge takes only what a function returns, which entry.c writes to descriptor 4.
  const [stdout, stderr] = [isFunction ? dropped : output.descriptor, errors.descriptor];
  const descriptors = [
    input,
    stdout,
    stderr,
    folderFor(task, { stdout, stderr }),
    isFunction ? output.descriptor : dropped,
    new OpenFile(fileOf(task.setting)),
  ];
  const wasi = new WASI(["solution"], [], descriptors, { debug: false });
  // The C library looks for more folders until it is told of a closed descriptor, and exits on any
  // other reply.
  const CLOSED = 8;
  descriptors[4].fd_prestat_get = () => ({ ret: CLOSED, prestat: null });
  const start = performance.now();
  /** @type {Limit | undefined} */
  let limit;
  // runtime.c calls these.
  const gridstep = {
    outside_array: (/** @type {number} */ line, /** @type {number} */ index) =>
      (limit ??= { kind: "outsideArray", what: String(index), line }),
    outside_container: () => (limit ??= { kind: "outsideContainer" }),
    no_return: (/** @type {number} */ line) => (limit ??= { kind: "noReturn", line }),
    crashes_anywhere: () => (limit = undefined),
  };
  /** @type {import("../types.js").Entry} */
  let ending;
  try {
    const instance = new WebAssembly.Instance(module, {
      gridstep,
      wasi_snapshot_preview1: wasi.wasiImport,
    });
    ending = { status: wasi.start(/** @type {any} */ (instance)) & 255 };
  } catch (error) {
    ending = error instanceof Stop ? { ...error } : { status: 1 };
    if (isStackOverflow(error)) limit = { kind: "stack" };
    if (!(error instanceof Stop)) errors.text += `${/** @type {Error} */ (error).message}\n`;
  }
  return outcomeOf(start, {
    ...ending,
    limit,
    output: output.text,
    errors: errors.text,
    hasRead: input.file_pos > 0,
  });
}

/** What would compile here, and then behave otherwise. @param {string} source @returns {Limit | undefined} */
function limitInSource(source) {
  const code = withoutComments(source);
  if (/\b(pthread|thrd)_create\b/.test(code)) return { kind: "lacks", what: "threads" };
  const mixes = (/** @type {RegExp[]} */ ...ways) => ways.every((way) => way.test(code));
  const isMixed =
    mixes(/\bcout\s*<</, /\b(printf|puts|putchar)\s*\(/) ||
    mixes(/\bcin\s*>>/, /\b(scanf|getchar|gets)\s*\(/);
  return isMixed && /sync_with_stdio\s*\(\s*(0|false|NULL)/.test(code)
    ? { kind: "mixedStreams" }
    : undefined;
}

/** @param {Files} _files @param {(order: Order) => Promise<any>} compile @returns {Promise<Language>} */
export async function openCompiled(_files, compile) {
  return {
    grace: 0,
    build(order) {
      const limit = limitInSource(order.source);
      return limit ? { limit, refusal: "" } : compile(order);
    },
    load: (order, binary) =>
      runCase.bind(null, new WebAssembly.Module(binary ?? new Uint8Array()), order),
  };
}
