import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";

import {
  FOLDER,
  contentOf,
  gridstep,
  inEachBrowser,
  pictureOf,
  press,
  sample,
  scrollsSideways,
  scrub,
  stepOf,
  textOf,
} from "./browser.mjs";

const view = (problem, input, ...more) =>
  gridstep(["view", problem, input, "-o", "a.html", ...more]);
const isPlaying = (page) =>
  page.$eval("[data-action=play]", (button) => button.getAttribute("aria-pressed") === "true");

async function walksToTheAnswer(withPage, problem, input) {
  view(problem, input);
  const frames = gridstep(["trace", problem, input, "--json"]).trim().split("\n").map(JSON.parse);
  await withPage("a.html", {}, async (page) => {
    assert.equal(await press(page, "ArrowLeft"), 0);
    assert.equal(await press(page, "ArrowRight"), 1);
    const secondTurn = frames.findIndex(({ turn }) => turn === 2);
    assert.equal(await press(page, "Shift", "ArrowRight"), secondTurn);
    assert.match(
      await textOf(page, ".rule:not([hidden])"),
      RegExp(`Rule ${frames[secondTurn].rule}`),
    );
    assert.equal(await press(page, "Shift", "ArrowLeft"), 1);
    assert.equal(await press(page, "End"), frames.length - 1);
    assert.equal(await contentOf(page, ".answer pre"), gridstep(["solve", problem, input]));
    assert.equal(
      await page.$$eval(".scores tr", (rows) => rows.length),
      frames.at(-1).scene.table?.length ?? 0,
    );
    assert.equal(await press(page, "Home"), 0);
    assert.ok(await page.$(".answer[hidden]"));

    const start = await pictureOf(page);
    await scrub(page, 3);
    assert.equal(await textOf(page, ".events li"), frames[3].events[0].text);
    assert.notEqual(await pictureOf(page), start);
    await page.click("[data-action=back]");
    await page.waitForFunction(() => location.hash === "#step=2");

    await page.select("select", "16");
    await page.click("[data-action=play]");
    await page.waitForSelector(".answer:not([hidden])");
    await page.waitForSelector("[data-action=play][aria-pressed=false]");
  });
}

/** The board as the judge prints it, from the colours on the canvas. */
const robotsOnCanvas = (page, rows, cols) =>
  page.$eval(
    ".viewer",
    (root, rows, cols) => {
      const { symbols, frames } = JSON.parse(root.querySelector("script").textContent);
      const [left, top, , , right, bottom] = symbols
        .find(({ labels }) => labels.length > 5)
        .figures[0][0].match(/[\d.]+/g)
        .map(Number);
      const canvas = root.querySelector("canvas");
      const scale = canvas.width / frames[0].size[0];
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      let text = "";
      for (let row = 0; row < rows; ++row, text += "\n") {
        for (let col = 0; col < cols; ++col) {
          const x = Math.floor((left + ((col + 0.5) * (right - left)) / cols) * scale);
          const y = Math.floor((top + ((row + 0.5) * (bottom - top)) / rows) * scale);
          const [red, , blue] = data.slice(4 * (y * canvas.width + x));
          text += Math.abs(red - blue) < 50 ? "." : red > blue ? "R" : "I";
        }
      }
      return text;
    },
    rows,
    cols,
  );

/** A full board whose robots meet in pairs before they reach the player in its corner. */
function crowdedGame() {
  const cell = (row, col) => {
    if (row + col === 0) return "I";
    return row !== col && Math.min(row, col) >= Math.max(row, col) % 2 ? "R" : ".";
  };
  const line = (_, row) => Array.from({ length: 100 }, (_, col) => cell(row, col)).join("");
  return `100 100\n${Array.from({ length: 100 }, line).join("\n")}\n${"5".repeat(100)}\n`;
}

/** Whether the board is at rest the moment after a step forward, into the turn of a square. */
async function turnsAtOnce(withPage) {
  view("maze", sample("maze"));
  let atOnce;
  await withPage("a.html", { hash: "#step=2" }, async (page) => {
    const first = await page.$eval(".viewer", (root) => {
      root.querySelector("[data-action=forward]").click();
      return root.querySelector("canvas").toDataURL();
    });
    await scrub(page, 3);
    atOnce = first === (await pictureOf(page));
  });
  return atOnce;
}

inEachBrowser(async (test, withPage) => {
  for (const [problem, number] of Object.entries({ robots: 2, maze: 1, ball: 2, knights: 1 })) {
    await test(`${problem}: keys, scrubber and buttons lead to the answer of solve`, () =>
      walksToTheAnswer(withPage, problem, sample(problem, number)));
  }

  await test("the drawn board agrees with solve", async () => {
    const game = "5 9\nR.R..R..R\n.........\n.......R.\n.........\nI.......R\n65\n";
    gridstep(["view", "robots", "-o", "a.html"], game);
    await withPage("a.html", { hash: "#step=999" }, async (page) => {
      assert.equal(await robotsOnCanvas(page, 5, 9), gridstep(["solve", "robots"], game));
    });
  });

  await test("a link, a mark, the language and the theme work, on a phone too", async () => {
    view("maze", sample("maze"));
    await withPage("a.html", { hash: "#step=3", width: 340 }, async (page) => {
      assert.equal(await textOf(page, "h3"), "Second 1: the square turns");
      assert.ok(!(await scrollsSideways(page)));
      const light = await pictureOf(page);
      await page.click("#theme");
      assert.notEqual(await pictureOf(page), light);
      await page.click("#language");
      assert.equal(await page.title(), "메이즈 러너");
      await page.click(".marks .escape");
      assert.match(await textOf(page, ".events"), /탈출/);
    });
  });

  await test("a Korean page has no English but the names of keys", async () => {
    view("rudolph", sample("rudolph"), "--lang", "ko", "--to", "2");
    await withPage("a.html", { hash: "#step=5" }, async (page) => {
      const text = await page.evaluate(() =>
        [document.title, document.body.innerText]
          .concat(
            Array.from(document.querySelectorAll("[aria-label]"), (element) => element.ariaLabel),
          )
          .join(" "),
      );
      const words = new Set(text.match(/[A-Za-z]{3,}/g));
      assert.deepEqual([...words].sort(), ["End", "English", "Home", "Shift", "Space", "gridstep"]);
    });
  });

  await test("a turn can be typed in", async () => {
    view("maze", sample("maze"));
    await withPage("a.html", {}, async (page) => {
      await page.click(".turn");
      await press(page, "Control", "a");
      await page.keyboard.type("4\n");
      assert.equal(await textOf(page, "h3"), "Second 4: the runners step");
    });
  });

  await test("the keys work after a click on any control", async () => {
    view("maze", sample("maze"));
    await withPage("a.html", {}, async (page) => {
      for (const control of [
        "#theme",
        "[data-action=forward]",
        "[type=range]",
        ".turn",
        ".link",
        "summary",
      ]) {
        await page.click(control);
        await page.evaluate(() => scrollTo(0, 0));
        assert.equal(await press(page, "Home"), 0, control);
        await page.click(control);
        await page.evaluate(() => scrollTo(0, 0));
        await press(page, " ");
        assert.ok(await isPlaying(page), control);
        await press(page, "Home");
      }
      // A driver cannot click into the open list of a select.
      await page.click("h1");
      await page.focus("select");
      assert.equal(await press(page, "ArrowRight"), 1);
      assert.equal(await page.$eval("select", (speed) => speed.value), "1");
    });
  });

  await test("the keys scroll while the board is out of view", async () => {
    view("maze", sample("maze"));
    await withPage("a.html", { hash: "#step=3", width: 390, height: 300 }, async (page) => {
      await page.click("summary");
      await page.evaluate(() => scrollTo(0, 1e6));
      assert.equal(await press(page, "Home"), 3);
      await page.waitForFunction(() => scrollY === 0);
    });
  });

  await test("the square turns in motion", async () => assert.ok(!(await turnsAtOnce(withPage))));

  await test("the most crowded game of the judge's size makes a small page", async () => {
    const game = crowdedGame();
    gridstep(["view", "robots", "-o", "a.html"], game);
    assert.ok(statSync(join(FOLDER, "a.html")).size < 2_000_000);
    await withPage("a.html", {}, async (page) => {
      await press(page, "End");
      assert.equal(await stepOf(page), 301);
      assert.equal(await contentOf(page, ".answer pre"), gridstep(["solve", "robots"], game));
    });
  });
});

inEachBrowser(
  (test, withPage) =>
    test("nothing moves where that is unwanted", async () =>
      assert.ok(await turnsAtOnce(withPage))),
  { reducesMotion: true },
);
