// Opens the program's pages in Chromium, and fails a test whose page logs or fetches anything.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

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

export async function withPage(file, { hash = "", ...options }, use) {
  const browser = await chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-background-networking", "--disable-component-update"],
  });
  try {
    const page = await browser.newPage({ offline: true, ...options });
    const address = pathToFileURL(join(FOLDER, file)).href;
    const noise = [];
    page.on("console", (message) => noise.push(message.text()));
    page.on("pageerror", (error) => noise.push(error.message));
    page.on("request", (request) => request.url().startsWith(address) || noise.push(request.url()));
    await page.goto(address + hash);
    await use(page);
    assert.deepEqual(noise, []);
  } finally {
    await browser.close();
  }
}

export const stepOf = async (page) => Number(await page.getAttribute(".viewer", "data-step"));

export const pictureOf = (page) => page.$eval("canvas", (canvas) => canvas.toDataURL());

export const scrollsSideways = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
