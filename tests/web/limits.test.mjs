// Solutions that run away, and the limits that are only the browser's. scripts/web --build must have run.
import assert from "node:assert/strict";

import { inEachBrowser } from "../browser/browser.mjs";
import * as site from "./site.mjs";

const { assertVerdict, paste, press, shownOf, statusOf } = site;

const inC = (body) => `#include <stdio.h>\n#include <stdlib.h>\n${body}`;
const inCpp = (body) => `#include <vector>\nusing namespace std;\n${body}`;

/** A source, its verdict, and something that its report says. */
const OWN_FAULTS = {
  "a flood": ["for (;;) console.log('flood');", "output_limit", /flood/],
  "a memory hog in Python": ["print(len(bytes(10**9)))", "memory_limit", /memory/],
  "a memory hog in JavaScript": [
    "console.log(); for (const all = []; ; ) all.push(Array(1e6).fill(0.5));",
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

inEachBrowser(async (test, _open, browser) => {
  const host = await site.startHost();
  await site.use(browser, host, async (page) => {
    await page.select("#problem", "robots");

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
      const probe = `const request = new XMLHttpRequest();
        try { request.open("GET", "${host.address}leak", false); request.send(); } catch {}
        try { indexedDB.open("x"); console.log("has storage"); } catch { console.log("<b>" + self.origin); }`;
      await assertVerdict(page, probe, "wrong_answer");
      assert.ok(!host.asked.includes("/web/leak"));
      assert.match(await shownOf(page), /&lt;b&gt;null/);
    });
  });
});
