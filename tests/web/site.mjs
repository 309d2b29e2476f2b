// Serves build/web under a sub-path, and drives it as a learner would.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";

import { filesOf } from "../../web/serve.mjs";
import { ROOT } from "../browser/browser.mjs";

export const example = (path) => readFileSync(join(ROOT, "examples", path), "utf8");

/** `host.refused` is a pattern of the paths that fail, and `host.asked` lists all that were asked for. */
export async function startHost() {
  const files = filesOf(join(ROOT, "build"));
  const host = { asked: [], refused: /^$/ };
  const server = createServer((request, response) => {
    host.asked.push(request.url);
    return host.refused.test(request.url) ? request.socket.destroy() : files(request, response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return Object.assign(host, { address: `http://127.0.0.1:${server.address().port}/web/` });
}

/** Opens the page as a new visitor, and fails if a script of it throws. */
export async function use(browser, host, run) {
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

export const statusOf = (page) => page.$eval("#status", (status) => status.innerText);
export const codeOf = (page) => page.$eval(".cm-content", (code) => code.innerText);
export const markedOf = (page) =>
  page.$$eval(".cm-line.suspect", (lines) => lines.map((line) => line.innerText.trim()));
/** The report's or the replay's own page. */
export const shownOf = (page) => page.$eval("#frame iframe", (frame) => frame.srcdoc);

export async function paste(page, source) {
  await page.focus(".cm-content");
  await page.keyboard.down("Control");
  await page.keyboard.press("a");
  await page.keyboard.up("Control");
  await page.$eval(
    ".cm-content",
    (editor, text) => {
      const event = new Event("paste", { bubbles: true, cancelable: true });
      editor.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => text } }));
    },
    source,
  );
}

export const finish = (page) =>
  page.waitForFunction(() => document.getElementById("result").ariaBusy === "false", {
    timeout: 170_000,
    polling: 50,
  });

/** Presses a button, and gives the verdict, if one comes. */
export async function press(page, button = "#check") {
  await page.$eval("#result", (result) => delete result.dataset.verdict);
  await page.click(button);
  await finish(page);
  return page.$eval("#result", (result) => result.dataset.verdict);
}

export async function assertVerdict(page, source, verdict) {
  await paste(page, source);
  assert.equal(await press(page), verdict, await statusOf(page));
}
