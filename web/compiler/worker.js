// The sandboxed worker that compiles C and C++ to WebAssembly.
import callC from "../../src/native/runner/harness/call.c";
import callCpp from "../../src/native/runner/harness/call.cpp";
import { fetchFrom } from "../languages/outcome.js";
import assertions from "./assertions.h";
import { buildWords, isC, languageWords, withoutComments } from "./command.js";
import entry from "./entry.c";
import margin from "./margin.h";
import popHeap from "./pop_heap.h";
import runtime from "./runtime.c";
import sort from "./sort.h";
import everyHeader from "./stdc++.h";

/** @import { Entry, Order } from "../types.js" */

const OUR_FILES = {
  "call.c": callC,
  "call.cpp": callCpp,
  "entry.c": entry,
  "margin.h": margin,
  "runtime.c": runtime,
  include: {
    __algorithm: { "pop_heap.h": popHeap, "sort.h": sort },
    __assertion_handler: assertions,
    bits: { "stdc++.h": everyHeader },
  },
};

/**
 * @param {"clang" | "clang++"} name @param {string[]} words @param {object} files
 * @returns {Promise<{ made?: any, output: Blob, log: string }>} Nothing is made if clang refuses.
 */
async function runClang(name, words, files) {
  // It takes hold of fetch as it loads, so it must load after ours is in place.
  const { commands, Exit } = await import("@yowasp/clang");
  await commands.clang(undefined, {}, { fetchProgress() {} });
  /** @type {Uint8Array<ArrayBuffer>[][]} */
  const streams = [[], []];
  const [stdout, stderr] = streams.map(
    (pieces) => (/** @type {Uint8Array | null} */ bytes) => bytes && pieces.push(bytes.slice()),
  );
  let made;
  try {
    made = await commands[name](
      words,
      { ...OUR_FILES, ...files },
      { stdout, stderr, decodeASCII: false },
    );
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
  }
  return { made, output: new Blob(streams[0]), log: await new Blob(streams[1]).text() };
}

/** The library's headers that come before any directive that could change them. @param {string} source */
function firstIncludesOf(source) {
  const directives = (withoutComments(source).match(/^[ \t]*#.*/gm) ?? []).filter(
    (line) => !/pragma|_CRT_/.test(line),
  );
  const end = directives.findIndex((line) => !/#\s*include\s*</.test(line));
  return directives.slice(0, end < 0 ? undefined : end).join("\n");
}

/** @type {Map<string, Uint8Array | undefined>} The latest few, of some 20 MB each. */
const precompiled = new Map();

/** Headers are most of a compile, and stay the same in a solution's copies and fixes. @param {Order} order @param {boolean} hasRareHeaders */
async function precompiledHeadersOf(order, hasRareHeaders) {
  const includes = firstIncludesOf(order.source);
  if (isC(order) || !includes) return undefined;
  // To a file it would take half a minute, since each write copies all that came before.
  const words = [...languageWords(order, hasRareHeaders), "-x", "c++-header", "first.h", "-o", "-"];
  const key = `${words}${includes}`;
  if (!precompiled.has(key)) {
    if (precompiled.size === 3) precompiled.delete([...precompiled.keys()][0]);
    const { made, output } = await runClang("clang++", words, { "first.h": includes });
    precompiled.set(key, made && new Uint8Array(await output.arrayBuffer()));
  }
  const header = precompiled.get(key);
  return header && { "first.h": includes, "first.pch": header };
}

/** Warnings would bury the errors. @param {string} log */
const withoutWarnings = (log) =>
  log
    .split(/^(?=\S+ (?:warning|error|fatal error): |\d+ \w+.* generated)/m)
    .filter((part) => !/^\S+ warning: |^\d+ \w+.* generated/.test(part))
    .join("");

/** @param {Order} order @param {boolean} hasRareHeaders @returns {Promise<Entry>} */
async function compileWith(order, hasRareHeaders) {
  const headers = await precompiledHeadersOf(order, hasRareHeaders);
  // Validation would refuse the header for another level of optimisation.
  const headerWords = headers ? ["-include-pch", "first.pch", "-Xclang", "-fno-validate-pch"] : [];
  const { made, log } = await runClang(
    isC(order) ? "clang" : "clang++",
    [...headerWords, ...buildWords(order, hasRareHeaders)],
    { ...headers, [order.file]: order.source },
  );
  return made ? { binary: made.program, log } : { refusal: withoutWarnings(log) };
}

/** An error that quotes a name from those headers, which stdc++.h leaves out at first. */
const RARE_NAME = new RegExp(
  `error: .*'(std::)?(${`mt19937 minstd_ ranlux knuth_b seed_seq \\w+_(engine|distribution) random_device
    chrono ratio milli micro nano complex polar w?regex [sc]match [sc]regex_ variant visit monostate
    holds_alternative any atomic forward_list valarray (from|to)_chars type_index errno va_ PRI SCN
    FE_ fe[gs]etround LC_ setlocale locale isw wcs ranges views span numbers format popcount countl_
    countr_ bit_ has_single_bit rot[lr] \\w+_ordering integral same_as`
    .trim()
    .split(/\s+/)
    .join("|")})`,
);

/** Of the last solution. Its copies come after it, and need what it needs. */
let needsRareHeaders = false;

/** @param {Order} order */
export async function compile(order) {
  if (order.purpose !== "judging") return compileWith(order, needsRareHeaders);
  const entry = await compileWith(order, false);
  needsRareHeaders = order.source.includes("bits/stdc++.h") && RARE_NAME.test(entry.refusal ?? "");
  return needsRareHeaders ? compileWith(order, true) : entry;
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
