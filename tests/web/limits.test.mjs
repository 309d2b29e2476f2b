// Solutions that run away, and the limits that are only the browser's. scripts/web --build must have run.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { inEachBrowser, ROOT } from "../browser/browser.mjs";
import * as site from "./site.mjs";

const { assertVerdict, paste, press, shownOf, statusOf } = site;

const inC = (body) => `#include <stdio.h>\n#include <stdlib.h>\n${body}`;
const inCpp = (body) => `#include <vector>\nusing namespace std;\n${body}`;
const fault = (name) => readFileSync(`${ROOT}/tests/data/faults/robots-${name}`, "utf8");
const rightButFor = (old, text) => fault("at-exit.py").replace(old, text);
/** A right solution in C, which does this before it prints. */
const rightAfter = (body, functions = "") =>
  `${readFileSync(`${ROOT}/tests/data/styles/c/solve.c`, "utf8")}${functions}
  int main() { read_all(stdin); ${body} printf("%s", solve(input)); }`;

/** Their outcomes are held against plain runs in tests/conformance. Here they go through a check. */
const RIGHT = [
  "at-exit.py",
  "class-solution.js",
  "format-string.js",
  "once-then-on.js",
  "reads-bytes.js",
];

/** A source, its verdict, and something that its report says. */
const OWN_FAULTS = {
  "a flood": ["for (;;) console.log('flood');", "output_limit", /flood/],
  "a misspelt module": [fault("misspelt-module.py"), "runtime_error", /Line 1\b.*named/s],
  "a misspelt part of Node": ["require('fs');\nconsole.lgo(1);", "runtime_error", /Line 2\b.*lgo/s],
  "a name that only a browser has": ["console.log(name);", "runtime_error", /name is not defined/],
  "a comparison that gives no number": [
    "console.log([2, 1].sort((a, b) => a > b).join('<'));",
    "wrong_answer",
    /2&lt;1/,
  ],
  "endless recursion": [
    fault("endless-recursion.py"),
    "runtime_error",
    /Line 15\b.*RecursionError/s,
  ],
  "a set of strings": [fault("set-order.py"), "wrong_answer", /order in which it walks a set/],
  "a memory hog in Python": ["print(len(bytes(10**9)))", "memory_limit", /memory/],
  "a memory hog in JavaScript": [
    "console.log(); for (const all = []; ; ) all.push(Array(1e6).fill(0.5));",
    "memory_limit",
    /memory/,
  ],
  "a Map that takes too much": [
    "const all = new Map(), row = Array(1e4).fill(0); while (all.size < 1e4) all.set(all.size, [...row]); console.log(7);",
    "memory_limit",
    /memory/,
  ],
  "a wrong answer from a list that only looks large": [
    "const all = [], board = Array(1e5).fill(0); while (all.push({ board }) < 1e4); console.log(7);",
    "wrong_answer",
    /should be/,
  ],
  "a memory hog in C++": [
    inCpp("int main() { return vector<char>(1 << 30, 1)[rand()]; }"),
    "memory_limit",
    /memory/,
  ],
  "a slip that gcc refuses too": [
    inCpp("int main() { int unused; return missing; }"),
    "compile_error",
    /solution\.cpp:3:\d+: error/,
  ],
  "a variable without a value": [
    inC('int main() { int n;\n printf("%d\\n", n); system("pause"); }'),
    "wrong_answer",
    /line 4 reads a variable/,
  ],
  "an index past the end": [
    inC('int a[2], *p;\nint main() { int n; scanf("%d", &n);\n a[n + 2] = 1;\n return *p; }'),
    "runtime_error",
    /index \d+ out of bounds/,
  ],
};

/** A source, and the line that spins. The passes are slow, so that a copy runs out of time too. */
const HANGS = {
  "in C": [
    inC('int main() {\n for (char text[99];;) sprintf(text, "%d", rand());\n}'),
    'for (char text[99];;) sprintf(text, "%d", rand());',
  ],
  "in C, with nothing to do": [
    inC('int main() {\n int n; scanf("%d", &n);\n while (n > 0) {}\n}'),
    "while (n > 0) {}",
  ],
  "in JavaScript": [
    "console.log();\nfor (;;) new Date().toJSON();",
    "for (;;) new Date().toJSON();",
  ],
  "in Python that catches the interrupt": [
    "input()\nwhile True:\n  try:\n    while 1: pass\n  except: pass",
    "while 1: pass",
  ],
};

/** A source, and what is said in place of a verdict. */
const BROWSERS_LIMITS = {
  "a module of Python": ["import numpy\nprint(input())", /lacks.*numpy/],
  "recursion through a cache": [
    "import functools, sys\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef f(n): return n and f(n - 1)\nprint(f(20000))",
    /recursed deeper/,
  ],
  "a module that older Pythons have": ["from cgi import test\nprint(input())", /lacks.*cgi/],
  "a pool of threads": [
    "from concurrent.futures import *\nprint(ThreadPoolExecutor().submit(input).result())",
    /lacks.*threads/,
  ],
  "a set of cells": [
    // It is right only while the set is walked in the interpreter's own order.
    rightButFor(
      "DOWN =",
      "cells = {(0, n) for n in range(9)}\nassert [*cells] == [*type({}.keys() | {}).__iter__(cells)]\nDOWN =",
    ),
    /another in the browser/,
  ],
  "gigabytes of arrays": [
    "console.log(); for (;;) Array(1e7).fill(0, 0, 1);",
    /cannot tell how much/,
  ],
  "a top-level await": ["console.log(await 1);", /lacks \(top-level await/],
  "an index outside an array": [
    inC('int a[2];\nint main() { int n; scanf("%d", &n);\n printf("%d", a[n + 2]); }'),
    /Line 5 uses the index \d+/,
  ],
  "an index outside a vector": [
    inCpp("int main(int n, char**) { return vector<int>(1)[n + 1] * 0 + 1; }"),
    /outside a vector/,
  ],
  "a value left from the last pass of a loop, on a rare input": [
    rightAfter(
      `for (int turn = 0; turn < 2; turn++) { int size; find(turn, &size);
        if (turn && size > 0 && strstr(input, "55")) puts("turned"); }`,
      "void find(int turn, int* size) { if (!turn) *size = 2; }",
    ),
    /was right here.*never sets/s,
  ],
  "a count that starts without a value": [
    rightAfter("int left; while (left) left += 2;"),
    /was right here.*never sets.*line \d+ reads a variable/s,
  ],
  "a failure that only the page's zeros cause": [
    rightAfter(
      "for (int turn = 0; turn < 2; turn++) { int size; if (!turn) size = 2; if (!size) return 0; }",
    ),
    /never sets/,
  ],
  "a missing return": [inCpp("int f() {}\nint main() { f(); }"), /line 3 has ended without/],
  "the order of a hash table": [
    `#include <unordered_map>\n${inCpp("unordered_map<int, vector<int>> seen;\nint main() { for (auto& one : seen) return 0; }")}`,
    /unordered_set, whose order/,
  ],
  "both kinds of stream": [
    inCpp('int main() { ios::sync_with_stdio(0); cout << 1; puts(""); }'),
    /both cout and printf/,
  ],
  "a jump": [inC("#include <setjmp.h>\nint main() {}"), /gcc may accept/],
  "a part of Node": ["console.log(require('fs').statSync('.'));", /lacks.*fs\.statSync/],
  "an import in JavaScript": ["import fs from 'fs';\nconsole.log(fs);", /lacks \(import/],
  throw: [inCpp("int main() { throw 1; }"), /no mistake of yours/],
  "what only gcc compiles": [
    inCpp("int main(int n, char**) { int a[n] = {0}; }"),
    /line 3: variable-sized.*gcc may accept/,
  ],
  "deep recursion": [
    inC(
      'int f(int n) { return n ? f(n - 1) ^ rand() : 0; }\nint main() { printf("%d", f(500000)); }',
    ),
    /recursed deeper/,
  ],
  "a short long": [inC('int main() { long n = 2000000000; printf("%ld", n); }'), /only 32 bits/],
};

const SLOW = {
  // Each waits for half a minute.
  slow: /hog in (JavaScript|C\+\+)|a Map that|through a cache|gigabytes|hang in (C|JavaScript|Python that.*) gets/,
  // These try code of ours that is the same in both browsers.
  slowInFirefox: /solution's fault|browser's limit|gets its verdict/,
};

inEachBrowser(async (test, _open, browser) => {
  const host = await site.startHost();
  await site.use(browser, host, async (page) => {
    await page.select("#problem", "robots");

    for (const name of RIGHT)
      await test(`${name} passes`, () => assertVerdict(page, fault(name), "passed"));

    for (const [name, [source, verdict, said]] of Object.entries(OWN_FAULTS)) {
      await test(`${name} is the solution's fault`, async () => {
        await assertVerdict(page, source, verdict);
        assert.match(await shownOf(page), said);
      });
    }

    for (const [name, [source, said]] of Object.entries(BROWSERS_LIMITS)) {
      await test(`${name} is the browser's limit`, async () => {
        await assertVerdict(page, source, "not_checked");
        assert.match(await shownOf(page), said);
      });
    }

    await test("a compiler that breaks is started again", async () => {
      await page.evaluate(() => {
        const { postMessage } = MessagePort.prototype;
        MessagePort.prototype.postMessage = function (message) {
          if (!message.order) return postMessage.call(this, message);
          MessagePort.prototype.postMessage = postMessage;
          postMessage.call(this, { ...message, order: null });
        };
      });
      await assertVerdict(page, inC('int main() { puts("no"); }'), "wrong_answer");
    });

    for (const [name, [source, loop]] of Object.entries(HANGS)) {
      await test(`a hang ${name} gets its verdict and its loop`, async () => {
        await assertVerdict(page, source, "time_limit");
        assert.match(await shownOf(page), /Never ends/);
        assert.deepEqual(await site.markedOf(page), [loop]);
      });
    }

    for (const [language, source] of Object.entries({
      Python: "print(end='')\nwhile True: pass\n",
      JavaScript: "console.log(); for (;;);",
    })) {
      await test(`a hang in ${language} can be stopped`, async () => {
        await paste(page, source);
        await page.click("#check");
        await page.waitForFunction(() => /slow/.test(document.getElementById("status").innerText), {
          timeout: 90_000,
          polling: 100,
        });
        await press(page, "#stop");
        assert.equal(await statusOf(page), "Stopped.");
      });
    }

    await test("a solution reaches neither the network nor the page's storage", async () => {
      // The browser's names are hidden only where they stand in the source.
      const probe = `const browsers = (name) => globalThis[atob(name)];
        const request = new (browsers("${btoa("XMLHttpRequest")}"))();
        try { request.open("GET", "${host.address}leak", false); request.send(); } catch {}
        try { browsers("${btoa("indexedDB")}").open("x"); console.log("has storage"); } catch { console.log("<b>" + browsers("${btoa("origin")}")); }`;
      await assertVerdict(page, probe, "wrong_answer");
      assert.ok(!host.asked.includes("/web/leak"));
      assert.match(await shownOf(page), /&lt;b&gt;null/);
    });
  });
}, SLOW);
