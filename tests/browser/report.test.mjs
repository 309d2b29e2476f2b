import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { FOLDER, ROOT, gridstep, scrollsSideways, stepOf, withPage } from "./browser.mjs";

const WRONG = join(ROOT, "examples/maze/never-whole-maze.py");

test("the report opens at the first wrong turn, and gives the input to copy", async () => {
  const report = JSON.parse(gridstep(["check", "maze", WRONG, "--json", "--report", "r.html"]));
  const { input, expected, first_wrong_turn: turn } = report.counterexample;
  await withPage("r.html", { permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
    assert.ok((await page.innerText(".finding")).includes(report.diagnoses[0].message));
    assert.match(await page.innerText(".viewer h3"), RegExp(`^Second ${turn}:`));
    assert.equal(await page.locator(".example pre").nth(1).textContent(), expected);
    assert.deepEqual(await page.locator("mark").allTextContents(), ["1", "4"]);
    await page.click(".input .copy");
    await page.waitForSelector(".copy.done");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), input);

    await page.fill("input[type=range]", "2");
    assert.equal(await stepOf(page), 2);
    await page.keyboard.press("End");
    assert.equal(await page.textContent(".answer pre"), expected);
  });
});

test("a class gets a table, and what a solution prints or is called stays text", async () => {
  const markup = `</pre></script><img src=x onerror="console.log(1)">{{body}}&amp;`;
  const name = `<b class="bold">.py`;
  writeFileSync(join(FOLDER, name), `print(${JSON.stringify(markup)})\n`);
  writeFileSync(join(FOLDER, "crash.py"), `raise ValueError(${JSON.stringify(markup)})\n`);
  writeFileSync(join(FOLDER, "broken.py"), `${markup}\n`);
  gridstep(["check", "maze", name, "crash.py", "broken.py", WRONG, "--report", "r.html"]);
  await withPage("r.html", { viewport: { width: 360, height: 700 } }, async (page) => {
    assert.equal(await page.locator("img, b").count(), 0);
    assert.equal(await page.innerText("td a"), name);
    for (const section of [1, 2, 3]) {
      assert.ok((await page.innerText(`#solution-${section}`)).includes(markup));
    }
    assert.ok(!(await scrollsSideways(page)));
    await page.click("text=never-whole-maze.py");
    assert.equal(await page.getAttribute(":target", "id"), "solution-4");
    await page.click("#solution-4 .link");
    await page.waitForURL(/view=solution-4-replay/);
    await page.keyboard.press("Home");
    assert.equal(await page.getAttribute("#solution-4-replay", "data-step"), "0");
    assert.equal(await stepOf(page), 1);
  });
});
