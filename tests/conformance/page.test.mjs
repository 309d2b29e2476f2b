// Each style gives in the page's runners what it gives in a plain run, or is marked as not checked.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createServer } from "node:http";

import { bundle, RUNTIME_FILES } from "../../web/bundle.mjs";
import { filesOf } from "../../web/serve.mjs";
import { inEachBrowser, ROOT } from "../browser/browser.mjs";

const ENDINGS = { python: "py", javascript: "js", c: "c", cpp: "cpp" };
/** tests/web/limits.test.mjs has what the page then says. */
const NOT_CHECKED = new Set([
  ...["c/longjmp", "c/mmap", "c/thread"],
  ...["cpp/policy-tree", "cpp/thread", "cpp/throws-to-leave", "cpp/wrong-unsynchronised-order"],
  ...["javascript/import", "javascript/raises-the-stack", "javascript/returns-early"],
]);

process.chdir(ROOT);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ENDINGS);
const styles = JSON.parse(
  execFileSync("python3", ["tests/conformance/plain.py", ...chosen], { maxBuffer: Infinity }),
);

const { script } = await bundle("tests/conformance/page-worker.mjs");
const server = createServer((request, response) => {
  if (request.url.startsWith("/node_modules/")) return filesOf(ROOT)(request, response);
  const isScript = request.url === "/worker.js";
  response.writeHead(200, { "Content-Type": isScript ? "text/javascript" : "text/html" });
  response.end(isScript ? script : "");
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve).unref());

/** One worker for each language, as one check after another has it. */
const runInWorker = (job) =>
  new Promise((resolve) => {
    const worker = (globalThis[`worker of ${job.ending}`] ??= new Worker("/worker.js", {
      type: "module",
    }));
    worker.onmessage = ({ data }) => resolve(data);
    worker.postMessage(job);
  });

async function assertAsPlain(page, { name, source, runs }) {
  const expected = [...runs, runs[0]];
  const inputs = expected.map(({ input }) => input);
  const job = { ending: ENDINGS[name.split("/")[0]], paths: RUNTIME_FILES, source, inputs };
  const got = await page.evaluate(runInWorker, job);
  const limit = got.refusal || got.limit || got.runs.find((run) => run.limit)?.limit;
  assert.equal(Boolean(limit), NOT_CHECKED.has(name), JSON.stringify(limit));
  if (limit) return;
  // WebAssembly has no signals, and a crash may leave other things unwritten.
  const seen = ({ status, output }) => (status === 0 ? output : "a runtime error");
  assert.deepEqual(got.runs.map(seen), expected.map(seen), got.runs[0].errors || undefined);
}

/** The compiler is the same WebAssembly in both browsers. */
const SLOW = { slowInFirefox: /^(c|cpp)\// };

inEachBrowser(async (test, _open, browser) => {
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  for (const style of styles) await test(style.name, () => assertAsPlain(page, style));
}, SLOW);
