// Opens the program's pages in Chromium and Firefox, and fails a test whose page logs or fetches
// anything.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import puppeteer from "puppeteer-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const FOLDER = mkdtempSync(join(tmpdir(), "gridstep-browser-"));
const PROGRAM = join(process.env.GRIDSTEP_BUILD ?? join(ROOT, "build"), "gridstep");
process.on("exit", () => rmSync(FOLDER, { recursive: true }));

export const sample = (problem, number = 1) =>
  join(ROOT, `src/problems/${problem}/sample-${number}.in`);

export function gridstep(words, input = "") {
  const env = { ...process.env, LC_ALL: "C.UTF-8", XDG_CACHE_HOME: FOLDER };
  const result = spawnSync(PROGRAM, words, { cwd: FOLDER, encoding: "utf8", env, input });
  assert.ok(result.status === 0 || result.status === 1, result.stderr);
  return result.stdout;
}

const firstInstalled = (...names) =>
  execFileSync("sh", ["-c", names.map((name) => `command -v ${name}`).join(" || ")], {
    encoding: "utf8",
  }).trim();

const BROWSERS = {
  Chromium: (reducesMotion) => ({
    executablePath: firstInstalled("chromium", "chromium-browser"),
    args: ["--no-sandbox", "--disable-gpu", "--disable-component-update"].concat(
      reducesMotion ? ["--force-prefers-reduced-motion"] : [],
    ),
  }),
  Firefox: (reducesMotion) => ({
    browser: "firefox",
    executablePath: firstInstalled("firefox-esr", "firefox"),
    extraPrefsFirefox: { "ui.prefersReducedMotion": Number(reducesMotion) },
  }),
};

async function withPage(browser, file, { hash = "", width = 1280, height = 800 }, use) {
  const page = await browser.newPage();
  const address = pathToFileURL(join(FOLDER, file)).href;
  const noise = [];
  page.on("console", (message) => noise.push(message.text()));
  page.on("pageerror", (error) => noise.push(error.message));
  page.on("request", (request) => /^(file|data):/.test(request.url()) || noise.push(request.url()));
  await page.setViewport({ width, height });
  await page.goto(address + hash);
  await use(page);
  await page.close();
  assert.deepEqual(noise, []);
}

const NO_TEST = /^$/;

/**
 * Runs `tests` once for each browser. It gets a way to add a test, one to open a file, and the browser.
 * A brief run skips the tests whose names match `slow`, and in Firefox also `slowInFirefox`.
 */
export function inEachBrowser(
  tests,
  { reducesMotion = false, slow = NO_TEST, slowInFirefox = NO_TEST } = {},
) {
  for (const [name, options] of Object.entries(BROWSERS)) {
    const skips = (title) =>
      Boolean(process.env.GRIDSTEP_BRIEF) &&
      (slow.test(title) || (name === "Firefox" && slowInFirefox.test(title)));
    test(name, async (context) => {
      const browser = await puppeteer.launch(options(reducesMotion));
      const addTest = (title, run) => context.test(title, { skip: skips(title) }, run);
      try {
        await tests(addTest, withPage.bind(null, browser), browser);
      } finally {
        await browser.close();
      }
    });
  }
}

export const textOf = (page, selector) => page.$eval(selector, (element) => element.innerText);
export const contentOf = (page, selector) => page.$eval(selector, (element) => element.textContent);
export const stepOf = (page, viewer = ".viewer") =>
  page.$eval(viewer, (root) => Number(root.dataset.step));
export const pictureOf = (page) => page.$eval("canvas", (canvas) => canvas.toDataURL());

export const scrollsSideways = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

/** Gives the step that the keys lead to. The last is pressed while the others are held. */
export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.down(key);
  for (const key of keys.reverse()) await page.keyboard.up(key);
  return stepOf(page);
}

export const scrub = (page, step) =>
  page.$eval(
    "[type=range]",
    (slider, value) => {
      slider.value = value;
      slider.dispatchEvent(new Event("input"));
    },
    step,
  );
