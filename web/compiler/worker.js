// The sandboxed worker that compiles C and C++ to WebAssembly.
import callC from "../../src/native/runner/harness/call.c";
import callCpp from "../../src/native/runner/harness/call.cpp";
import { fetchFrom } from "../languages/outcome.js";
import entry from "./entry.c";
import runtime from "./runtime.c";
import everyHeader from "./stdc++.h";

/** @import { Order } from "../types.js" */

const STACK_BYTES = 32 << 20;

/** @param {Order} order */
function sourceWords({ file, signature }) {
  if (!signature) return [file];
  const [name, integers, width] = signature;
  const first = Array.from({ length: integers }, (_, at) => `gridstep_integers[${at}],`).join("");
  return [
    `call${file.slice(file.lastIndexOf("."))}`,
    "entry.c",
    "-Dmain=gridstep_own_main",
    `-DGRIDSTEP_SOURCE="${file}"`,
    `-DGRIDSTEP_CALL(...)=${name}(${first}__VA_ARGS__)`,
    `-DGRIDSTEP_INTEGERS=${integers}`,
    `-DGRIDSTEP_ROW_WIDTH=${width}`,
  ];
}

/** @param {Order} order */
function wordsOf(order) {
  const isC = order.file.endsWith(".c");
  // Nothing traps by itself in WebAssembly, so a null pointer is always looked for.
  const checks =
    order.purpose === "sanitizing" ? "null,array-bounds,integer-divide-by-zero" : "null";
  return [
    ...(isC
      ? ["-std=gnu11", "-Wno-everything"]
      : ["-std=gnu++20", "-fno-exceptions", "-Wno-c++11-narrowing", "-Wno-register", "-x", "c++"]),
    ...[
      "-w",
      "-ferror-limit=0",
      "-DONLINE_JUDGE",
      "-Iinclude",
      order.purpose === "judging" ? "-O1" : "-O0",
      "-Xclang",
      `-fsanitize=${checks}`,
    ],
    ...(order.purpose === "experimenting" ? ["-fno-caret-diagnostics"] : []),
    ...[...sourceWords(order), "runtime.c", "-o", "program"],
    ...["-D_WASI_EMULATED_PROCESS_CLOCKS", "-lwasi-emulated-process-clocks"],
    `-Wl,-z,stack-size=${STACK_BYTES},--stack-first,--strip-all,--max-memory=${(order.megabytes << 20) + STACK_BYTES}`,
  ];
}

/** @param {Order} order */
async function compile(order) {
  // It takes hold of fetch as it loads, so it must load after ours is in place.
  const { commands, Exit } = await import("@yowasp/clang");
  const files = {
    [order.file]: order.source,
    "call.c": callC,
    "call.cpp": callCpp,
    "entry.c": entry,
    "runtime.c": runtime,
    include: { bits: { "stdc++.h": everyHeader } },
  };
  const decoder = new TextDecoder();
  let complaint = "";
  const stderr = (/** @type {Uint8Array | null} */ bytes) =>
    void (complaint += decoder.decode(bytes ?? undefined, { stream: true }));
  try {
    const compiler = order.file.endsWith(".c") ? commands.clang : commands["clang++"];
    await commands.clang(undefined, {}, { fetchProgress() {} });
    const made = await compiler(wordsOf(order), files, {
      stderr,
      stdout: null,
      decodeASCII: false,
    });
    return { binary: made?.program };
  } catch (error) {
    if (error instanceof Exit) return { refusal: complaint };
    throw error;
  }
}

/** @param {MessagePort} port */
export function serve(port) {
  port.onmessage = async ({ data }) => {
    if (Object.keys(data.files).length > 0) fetchFrom(data.files);
    try {
      port.postMessage({ kind: "result", result: await compile(data.order) });
    } catch (error) {
      port.postMessage({ kind: "broken", cause: String(error) });
    }
  };
}
