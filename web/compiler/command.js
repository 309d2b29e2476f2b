// The words that clang gets for an order.

/** @import { Order } from "../types.js" */

const STACK_BYTES = 32 << 20;

/**
 * Nothing traps by itself in WebAssembly, so a null pointer and a missing return are always looked for. So is an index
 * outside an array, after which the run goes on. Unset variables hold zeros, as they often do on a
 * judge, and under the sanitizer what was left there, to see whether that matters.
 */
const BY_PURPOSE = {
  judging: `-O1 -Wall -Xclang -fsanitize=null,array-bounds,return -Xclang -fsanitize-recover=array-bounds
    -ftrivial-auto-var-init=zero -ftrivial-auto-var-init-max-size=1024`,
  sanitizing: `-O0 -w -Xclang -fsanitize=null,array-bounds,integer-divide-by-zero
    -DGRIDSTEP_LEFTOVERS`,
  experimenting: `-O0 -w -fno-caret-diagnostics -Xclang -fsanitize=null -Xclang -fsanitize-trap=null
    -ftrivial-auto-var-init=zero -ftrivial-auto-var-init-max-size=1024`,
};

/** What gcc only warns of. */
const FORGIVEN = {
  c: "implicit-function-declaration implicit-int int-conversion incompatible-pointer-types return-mismatch",
  cpp: "c++11-narrowing register parentheses reserved-user-defined-literal non-pod-varargs",
};

/** @param {Order} order */
export const isC = (order) => order.file.endsWith(".c");

/** @param {string} source */
export const withoutComments = (source) => source.replace(/\/\*[^]*?\*\/|\/\/.*/g, "");

/** Those that a precompiled header must share. @param {Order} order @param {boolean} hasRareHeaders */
export function languageWords(order, hasRareHeaders) {
  const standard = order.needsCpp20 ? "-std=gnu++20" : "-std=gnu++17";
  return [
    ...(isC(order) ? ["-std=gnu11"] : [standard, "-fno-exceptions"]),
    ...["-DONLINE_JUDGE", "-D_WASI_EMULATED_PROCESS_CLOCKS", "-Iinclude"],
    // Or clang would remove a loop that never ends.
    "-fno-finite-loops",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
    ...(hasRareHeaders ? ["-DGRIDSTEP_RARE_HEADERS"] : []),
  ];
}

/** @param {Order} order */
function sourceWords(order) {
  const caller = isC(order) ? "call.c" : "call.cpp";
  const sources = order.macros
    ? [caller, "entry.c", "-Dmain=gridstep_own_main", ...order.macros]
    : [order.file];
  return ["-x", isC(order) ? "c" : "c++", ...sources, "runtime.c"];
}

/**
 * This pass takes a time that grows with the square of a function's branches, which is over a
 * minute for a copy. Without optimising, only a goto gives it anything to do.
 * @param {Order} order
 */
const shortCut = ({ purpose, source }) =>
  purpose !== "judging" && !/\bgoto\b/.test(source)
    ? ["-mllvm", "-wasm-disable-fix-irreducible-control-flow-pass"]
    : [];

/** @param {Order} order @param {boolean} hasRareHeaders */
export function buildWords(order, hasRareHeaders) {
  const mostBytes = (order.megabytes << 20) + STACK_BYTES;
  return [
    ...languageWords(order, hasRareHeaders),
    ...BY_PURPOSE[order.purpose].split(/\s+/),
    ...FORGIVEN[isC(order) ? "c" : "cpp"].split(" ").map((name) => `-Wno-error=${name}`),
    ...shortCut(order),
    ...["-include", "margin.h"],
    ...sourceWords(order),
    ...["-ferror-limit=0", "-o", "program", "-lwasi-emulated-process-clocks"],
    `-Wl,-z,stack-size=${STACK_BYTES},--stack-first,--strip-all,--max-memory=${mostBytes}`,
  ];
}
