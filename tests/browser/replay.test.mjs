import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import {
  FOLDER,
  gridstep,
  pictureOf,
  sample,
  scrollsSideways,
  stepOf,
  withPage,
} from "./browser.mjs";

const press = async (page, key) => {
  await page.keyboard.press(key);
  return stepOf(page);
};

for (const [problem, input] of [
  ["robots", sample("robots", 2)],
  ["maze", sample("maze")],
  ["ball", sample("ball", 2)],
]) {
  test(`${problem}: keys, scrubber and buttons lead to the answer of solve`, async () => {
    gridstep(["view", problem, input, "-o", "a.html"]);
    const frames = gridstep(["trace", problem, input, "--json"]).trim().split("\n").map(JSON.parse);
    await withPage("a.html", {}, async (page) => {
      assert.equal(await press(page, "ArrowLeft"), 0);
      assert.equal(await press(page, "ArrowRight"), 1);
      const secondTurn = frames.findIndex(({ turn }) => turn === 2);
      assert.equal(await press(page, "Shift+ArrowRight"), secondTurn);
      assert.match(
        await page.innerText(".rule:visible"),
        RegExp(`Rule ${frames[secondTurn].rule}`),
      );
      assert.equal(await press(page, "Shift+ArrowLeft"), 1);
      assert.equal(await press(page, "End"), frames.length - 1);
      assert.equal(await page.textContent(".answer pre"), gridstep(["solve", problem, input]));
      assert.equal(await press(page, "Home"), 0);
      assert.ok(await page.isHidden(".answer"));

      const start = await pictureOf(page);
      await page.fill("input[type=range]", "3");
      assert.equal(await page.innerText(".events li"), frames[3].events[0].text);
      assert.notEqual(await pictureOf(page), start);
      await page.getByRole("button", { name: "Back one phase" }).click();
      assert.equal(await stepOf(page), 2);
      await page.waitForURL(/#step=2$/);

      await page.selectOption("select", "16");
      await page.click("[data-action=play]");
      await page.waitForSelector(".answer");
      await page.waitForSelector("[data-action=play][aria-pressed=false]");
    });
  });
}

/** The last frame as the judge prints it, from the colours on the canvas. */
const robotsOnCanvas = (page) =>
  page.$eval(".viewer", (root) => {
    const [{ size, corner, cell, rows, cols }] = JSON.parse(
      root.querySelector("script").textContent,
    ).layouts;
    const canvas = root.querySelector("canvas");
    const scale = canvas.width / size[0];
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let text = "";
    for (let row = 0; row < rows; ++row, text += "\n") {
      for (let col = 0; col < cols; ++col) {
        const x = Math.floor((corner[0] + (col + 0.5) * cell[0]) * scale);
        const y = Math.floor((corner[1] + (row + 0.5) * cell[1]) * scale);
        const [red, , blue] = data.slice(4 * (y * canvas.width + x));
        text += Math.abs(red - blue) < 50 ? "." : red > blue ? "R" : "I";
      }
    }
    return text;
  });

test("the drawn board agrees with solve", async () => {
  const game = "5 9\nR.R..R..R\n.........\n.......R.\n.........\nI.......R\n65\n";
  gridstep(["view", "robots", "-o", "a.html"], game);
  await withPage("a.html", { hash: "#step=999" }, async (page) => {
    assert.equal(await robotsOnCanvas(page), gridstep(["solve", "robots"], game));
  });
});

test("a link, a mark, the language and the theme work, on a phone too", async () => {
  gridstep(["view", "maze", sample("maze"), "-o", "a.html"]);
  await withPage(
    "a.html",
    { hash: "#step=3", viewport: { width: 340, height: 700 } },
    async (page) => {
      assert.equal(await page.innerText("h3"), "Second 1: the square turns");
      assert.ok(!(await scrollsSideways(page)));
      const light = await pictureOf(page);
      await page.click("#theme");
      assert.notEqual(await pictureOf(page), light);
      await page.click("#language");
      await page.click(".marks .escape");
      assert.match(await page.innerText(".events"), /탈출/);
    },
  );
});

for (const reducedMotion of ["reduce", "no-preference"]) {
  test(`the square turns in motion, unless that is unwanted: ${reducedMotion}`, async () => {
    gridstep(["view", "maze", sample("maze"), "-o", "a.html"]);
    await withPage("a.html", { hash: "#step=2", reducedMotion }, async (page) => {
      const atOnce = await page.$eval(".viewer", (root) => {
        root.querySelector("[data-action=forward]").click();
        return root.querySelector("canvas").toDataURL();
      });
      await page.fill("input[type=range]", "0");
      await page.fill("input[type=range]", "3");
      assert.equal(atOnce === (await pictureOf(page)), reducedMotion === "reduce");
    });
  });
}

/** A full board whose robots meet in pairs before they reach the player in its corner. */
function crowdedGame() {
  const cell = (row, col) => {
    if (row + col === 0) return "I";
    return row !== col && Math.min(row, col) >= Math.max(row, col) % 2 ? "R" : ".";
  };
  const line = (_, row) => Array.from({ length: 100 }, (_, col) => cell(row, col)).join("");
  return `100 100\n${Array.from({ length: 100 }, line).join("\n")}\n${"5".repeat(100)}\n`;
}

test("the most crowded game of the judge's size makes a small page", async () => {
  const game = crowdedGame();
  gridstep(["view", "robots", "-o", "a.html"], game);
  assert.ok(statSync(join(FOLDER, "a.html")).size < 2_000_000);
  await withPage("a.html", {}, async (page) => {
    assert.equal(await press(page, "End"), 301);
    assert.equal(await page.textContent(".answer pre"), gridstep(["solve", "robots"], game));
  });
});
