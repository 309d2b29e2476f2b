// The sandboxed worker that compiles C and C++ to WebAssembly.
import callC from "../../src/native/runner/harness/call.c";
import callCpp from "../../src/native/runner/harness/call.cpp";
import { fetchFrom } from "../languages/outcome.js";
import { buildWords, isC, languageWords } from "./command.js";
import entry from "./entry.c";
import margin from "./margin.h";
import runtime from "./runtime.c";
import everyHeader from "./stdc++.h";

/** @import { Entry, Order } from "../types.js" */

const OUR_FILES = {
  "call.c": callC,
  "call.cpp": callCpp,
  "entry.c": entry,
  "margin.h": margin,
  "runtime.c": runtime,
  include: { bits: { "stdc++.h": everyHeader } },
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
  const code = source.replace(/\/\*[^]*?\*\/|\/\/.*/g, "");
  const directives = (code.match(/^[ \t]*#.*/gm) ?? []).filter(
    (line) => !/pragma|_CRT_/.test(line),
  );
  const end = directives.findIndex((line) => !/#\s*include\s*</.test(line));
  return directives.slice(0, end < 0 ? undefined : end).join("\n");
}

/** @type {Map<string, Uint8Array | undefined>} The latest few, of some 20 MB each. */
const precompiled = new Map();

/** Headers are most of a compile, and stay the same in a solution's copies and fixes. @param {Order} order */
async function precompiledHeadersOf(order) {
  const includes = firstIncludesOf(order.source);
  if (isC(order) || !includes) return undefined;
  // To a file it would take half a minute, since each write copies all that came before.
  const words = [...languageWords(order), "-x", "c++-header", "first.h", "-o", "-"];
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

/** @param {Order} order @returns {Promise<Entry>} */
async function compile(order) {
  const headers = await precompiledHeadersOf(order);
  // Validation would refuse the header for another level of optimisation.
  const headerWords = headers ? ["-include-pch", "first.pch", "-Xclang", "-fno-validate-pch"] : [];
  const { made, log } = await runClang(
    isC(order) ? "clang" : "clang++",
    [...headerWords, ...buildWords(order)],
    { ...headers, [order.file]: order.source },
  );
  return made ? { binary: made.program, log } : { refusal: withoutWarnings(log) };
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
