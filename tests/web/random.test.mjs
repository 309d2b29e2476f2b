// Random actions in two tabs lose no text, and show no result as current for other code.
// Usage: random.test.mjs [SEED...]
import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";

import { inEachBrowser } from "../browser/browser.mjs";
import * as site from "./site.mjs";

const STEPS = 70;
const PROBLEMS = ["maze", "robots"];

/** Gives whole numbers below a bound (Park and Miller's generator). */
function randomFrom(seed) {
  return (bound) => (seed = (seed * 48271) % 2147483647) % bound;
}

const viewOf = async (page) => ({
  problem: await site.textOf(page, "#problem"),
  source: await site.codeOf(page),
  input: await site.textOf(page, "#input"),
});

const click = (page, id) => page.$eval(id, (button) => button.click());

/** Each gets a number that no other step has. All but `type` may replace a text. */
const ACTIONS = {
  type: (page, number) => page.type(".cm-content", `/*${number}*/`),
  paste: (page, number) => site.paste(page, `console.log(${number});\n`),
  input: (page, number) => site.pasteInput(page, `input ${number}`),
  // Its check is stopped, since Python would take seconds to start.
  example: (page) => click(page, "#example").then(() => click(page, "#stop")),
  back: (page) => click(page, "#restore"),
  file: (page, number) => site.dropFile(page, "a.js", `console.log("file ${number}");\r\n`),
  async link(page, number) {
    const input = `linked ${number}`;
    const packed = deflateSync(input).toString("base64url");
    await page.evaluate(
      (hash) => (location.hash = hash),
      `problem=${PROBLEMS[number % 2]}&input=${packed}`,
    );
    await page.waitForFunction(
      (text) => document.getElementById("input").value === text,
      { polling: 20 },
      input,
    );
  },
  problem: (page, number) => page.select("#problem", PROBLEMS[number % 2]),
  async check(page) {
    await page.select("#language", "javascript");
    await click(page, "#check");
    await site.finish(page);
  },
  start: (page) => page.select("#language", "javascript").then(() => click(page, "#check")),
  stop: (page) => click(page, "#stop"),
  reload: (page) => page.reload(),
};

async function assertNothingIsLost(page, replaced) {
  await page.bringToFront();
  await page.reload();
  for (const problem of PROBLEMS) {
    await page.select("#problem", problem);
    const { source, input } = await viewOf(page);
    const kept = [
      source,
      input,
      await page.$eval("#sample", (one) => one.textContent),
      ...(await site.historyOf(page)),
    ];
    for (const text of replaced[problem]) assert.ok(!text.trim() || kept.includes(text), text);
  }
}

async function play(seed, tabs) {
  const random = randomFrom(seed);
  const replaced = Object.fromEntries(PROBLEMS.map((problem) => [problem, new Set()]));
  const checked = new Map();
  for (let step = 0; step < STEPS; ++step) {
    const page = tabs[random(tabs.length)];
    const name = Object.keys(ACTIONS)[random(Object.keys(ACTIONS).length)];
    await page.bringToFront();
    const before = await viewOf(page);
    await ACTIONS[name](page, 2 * step + random(2));
    const after = await viewOf(page);
    for (const kind of name === "type" ? [] : ["source", "input"])
      if (after[kind] !== before[kind]) replaced[before.problem].add(before[kind]);
    if (name === "check" || name === "start") checked.set(page, after);
    if (!(await site.verdictOf(page))) continue;
    const { problem, source } = checked.get(page);
    assert.deepEqual([after.problem, after.source], [problem, source], `step ${step}: ${name}`);
  }
  assert.ok(replaced.maze.size + replaced.robots.size > STEPS / 8);
  await assertNothingIsLost(tabs[0], replaced);
}

const SLOW = { slowInFirefox: /seed/ };

inEachBrowser(async (test, _open, browser) => {
  const host = await site.startHost();
  for (const seed of process.argv.length > 2 ? process.argv.slice(2) : [20261]) {
    await test(`seed ${seed}`, () =>
      site.use(browser, host, async (page, openTab) =>
        play(Number(seed), [page, await openTab()]),
      ));
  }
}, SLOW);
