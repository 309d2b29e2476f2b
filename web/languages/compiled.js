// C and C++, compiled by another worker, and run here as WASI programs.
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";

import {
  deadlineOfTrace,
  isStackOverflow,
  MOST_OUTPUT,
  outcomeOf,
  STACK_IS_FULL,
  Stop,
} from "./outcome.js";

/** @import { Files, Language, Order, Task } from "../types.js" */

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

/** @param {Task} task */
function folderFor({ folder, input }) {
  const directory = new PreopenDirectory(
    ".",
    new Map(folder === "withInput" ? [["input.txt", fileOf(input)]] : []),
  );
  const NO_SUCH_FILE = 44;
  if (folder === "locked") directory.path_open = () => ({ ret: NO_SUCH_FILE, fd_obj: null });
  return directory;
}

/** @param {WebAssembly.Module} module @param {Order} order @param {Task} task */
function runCase(module, order, task) {
  const isFunction = Boolean(order.signature);
  const input = new OpenFile(fileOf(task.input));
  const [output, errors] = [collector(true), collector(false, deadlineOfTrace(order, task))];
  const dropped = new ConsoleStdout(() => {});
  // The judge takes only what a function returns, which entry.c writes to descriptor 4.
  const descriptors = [
    input,
    isFunction ? dropped : output.descriptor,
    errors.descriptor,
    folderFor(task),
    isFunction ? output.descriptor : dropped,
    new OpenFile(fileOf(task.setting)),
  ];
  const wasi = new WASI(["solution"], [], descriptors, { debug: false });
  // The C library looks for more folders until it is told of a closed descriptor, and exits on any
  // other reply.
  const CLOSED = 8;
  descriptors[4].fd_prestat_get = () => ({ ret: CLOSED, prestat: null });
  const start = performance.now();
  /** @type {import("../types.js").Entry} */
  let ending;
  try {
    const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi.wasiImport });
    ending = { status: wasi.start(/** @type {any} */ (instance)) & 255 };
  } catch (error) {
    ending = error instanceof Stop ? { ...error } : { status: 1 };
    if (!(error instanceof Stop))
      errors.text += `${isStackOverflow(error) ? STACK_IS_FULL : /** @type {Error} */ (error).message}\n`;
  }
  return outcomeOf(start, {
    ...ending,
    output: output.text,
    errors: errors.text,
    hasRead: input.file_pos > 0,
  });
}

/** @param {Files} _files @param {(order: Order) => Promise<any>} compile @returns {Promise<Language>} */
export async function openCompiled(_files, compile) {
  return {
    grace: 0,
    build: compile,
    load: (order, binary) =>
      runCase.bind(null, new WebAssembly.Module(binary ?? new Uint8Array()), order),
  };
}
