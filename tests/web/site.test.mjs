// The learner's loop, in every language and both browsers. scripts/web --build must have run.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { gridstep, inEachBrowser, ROOT, scrollsSideways } from "../browser/browser.mjs";
import * as site from "./site.mjs";

const { assertVerdict, example, paste, press, shownOf, statusOf } = site;
const RIGHT = example("maze/right.py");

/** Each language's problem, a solution, and what to exchange in it to make it wrong. */
const LANGUAGES = {
  python: ["maze", RIGHT, "range(2, n + 1)", "range(2, n)"],
  javascript: [
    "ball",
    example("ball/right.js").replace(/const (solution) = (.*) =>/, "function $1$2"),
    "low >= side",
    "low > side",
  ],
  c: ["robots", example("robots/right.c"), "turn + 1", "turn + 2"],
  cpp: [
    "ball",
    example("ball/right.cpp"),
    "1LL * (high[0] - low[0] + 1)",
    "1LL * (high[0] - low[0] + 2)",
  ],
};

const HANGS = {
  python: "print(end='')\nwhile True: pass\n",
  javascript: "console.log(); for (;;);",
  c: "#include <stdio.h>\nint main() { for (volatile int i = 0;;) i++; }",
};

async function use(browser, host, run) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.setViewport({ width: 1400, height: 900 });
  await page.goto(host.address);
  await run(page);
  await context.close();
  // Firefox reports here the downloads that a test refuses, and the request that the sandbox blocks.
  assert.deepEqual(
    errors.filter((error) => !/^Failed to load|connect-src/.test(error)),
    [],
  );
}

inEachBrowser(async (test, _open, browser) => {
  const host = await site.startHost();

  await use(browser, host, async (page) => {
    await test("the first screen needs under 1 MB", () => {
      const files = [...new Set(host.asked)].map((path) =>
        join(ROOT, "build", path.replace(/\/$/, "/index.html")),
      );
      const first = files.filter((file) => !file.includes("/parts/"));
      assert.ok(
        first.length >= 3 &&
          first.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) < 1e6,
      );
    });

    await test("a download that fails is told, and tried again", async () => {
      host.refused = /llvm/;
      await assertVerdict(page, example("robots/right.c"), undefined);
      assert.match(await statusOf(page), /download failed/);
      host.refused = /^$/;
    });

    await test("one click gives the native program's report on the example", async () => {
      assert.equal(await press(page, "#first-example"), "wrong_answer");
      const native = JSON.parse(
        gridstep(["check", "maze", join(ROOT, "examples/maze/never-whole-maze.py"), "--json"]),
      );
      const shown = await shownOf(page);
      for (const part of [
        native.diagnoses[0].message,
        native.counterexample.input,
        `${native.runs} runs`,
      ])
        assert.ok(shown.includes(part), part);
      await page.click("#restore");
      assert.match(await site.codeOf(page), /#include/);
    });

    for (const [language, [problem, right, old, wrong]] of Object.entries(LANGUAGES)) {
      await test(`in ${language} the line is marked, and the fix passes`, async () => {
        await page.select("#problem", problem);
        await assertVerdict(page, right.replace(old, wrong), "wrong_answer");
        assert.equal(await page.$eval("#language", (chosen) => chosen.value), language);
        assert.ok(
          (await site.markedOf(page)).some((line) => line.includes(wrong)),
          await site.markedOf(page),
        );
        await assertVerdict(page, right, "passed");
      });
    }

    await test("a hang gets its verdict and its loop", async () => {
      await page.select("#problem", "robots");
      await assertVerdict(page, HANGS.c, "time_limit");
      assert.match(await shownOf(page), /Never ends/);
    });

    for (const language of ["python", "javascript"]) {
      await test(`a hang in ${language} can be stopped`, async () => {
        await paste(page, HANGS[language]);
        await page.click("#check");
        await page.waitForFunction(() => /slow/.test(document.getElementById("status").innerText), {
          timeout: 90_000,
          polling: 100,
        });
        await press(page, "#stop");
        assert.equal(await statusOf(page), "Stopped.");
      });
    }

    await test("a flood, a memory hog and the browser's own limits are told apart", async () => {
      await assertVerdict(page, "for (;;) console.log('flood');", "output_limit");
      await assertVerdict(page, "#include <vector>\nint main() { throw 1; }", "not_checked");
      assert.match(await shownOf(page), /no mistake of yours/);
      await assertVerdict(page, "import numpy\nprint(input())", "not_checked");
      await assertVerdict(page, "print(len(bytes(10**9)))", "memory_limit");
    });

    await test("a solution reaches neither the network nor the page's storage", async () => {
      const probe = `const request = new XMLHttpRequest();
        try { request.open("GET", "${host.address}leak", false); request.send(); } catch {}
        try { indexedDB.open("x"); console.log("has storage"); } catch { console.log("<b>" + self.origin); }`;
      await assertVerdict(page, probe, "wrong_answer");
      assert.ok(!host.asked.includes("/web/leak"));
      assert.match(await shownOf(page), /&lt;b&gt;null/);
    });

    await test("an input is replayed, shrunk, and shared without the code", async () => {
      await page.select("#problem", "maze");
      await page.click("#input-label");
      await press(page, "#replay");
      assert.equal(
        await page.$eval("#answer", (answer) => answer.textContent),
        gridstep(["solve", "maze", join(ROOT, "examples/maze/sample.txt")]),
      );
      await paste(page, RIGHT.replace("print(total)", "print(total + (m > 1))"));
      assert.equal(await press(page, "#shrink"), "wrong_answer");
      assert.match(await shownOf(page), /\n4 2 1\n/);
      await page.click("#share");
      await page.waitForFunction(() => location.hash.includes("input="));
      await use(browser, { address: await page.evaluate(() => location.href) }, async (other) => {
        await other.waitForSelector("#frame iframe");
        assert.doesNotMatch(await site.codeOf(other), /input/);
      });
      await page.$eval("#input", (input) => (input.value = "4 1 x"));
      await press(page, "#replay");
      assert.match(await statusOf(page), /^1:5: expected/);
    });

    await test("the code outlasts a reload, also offline, and the failed input comes first", async () => {
      await page.select("#problem", "maze");
      await page.evaluate(() =>
        navigator.serviceWorker.ready.then(() => history.replaceState(null, "", "#problem=maze")),
      );
      host.refused = /./;
      await page.reload();
      assert.equal(await press(page), "wrong_answer", await statusOf(page));
      assert.match(await shownOf(page), /on input 1;/);
      host.refused = /^$/;
    });

    await test("it speaks Korean, fits a phone, and sends Java to the command line", async () => {
      await page.setViewport({ width: 390, height: 800 });
      await paste(page, example("maze/Right.java"));
      await page.click("#switch-language");
      assert.match(
        await page.$eval("#java", (note) => note.innerText),
        /브라우저에서[^]*gridstep check maze/,
      );
      assert.equal(await scrollsSideways(page), false);
    });
  });
});
