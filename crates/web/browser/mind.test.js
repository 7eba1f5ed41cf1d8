import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { DESKTOP, PHONE, click, inView, inspect, pageTest, press, settled, start } from "./kit.js";

const trail = async (page) => (await page.locator(".trail li").allTextContents()).join("");

pageTest("the mind reader is played to its end by mouse", async (page) => {
  await click(page, "Play Mind reader");
  await inspect(page, "mind-start");
  await click(page, "New game");
  await page.getByLabel("Predictor").selectOption("more-recent");
  await page.getByLabel("First to").fill("4");
  await inspect(page, "mind-new-game");
  await click(page, "Start");
  while (!(await page.getByRole("button", { name: "Play again" }).count())) {
    await click(page, "heads");
  }
  assert.match(await page.getByRole("status").textContent(), /I win the race\. You \d, me 4/);
});

pageTest("fast typing loses no key and keeps its order, to the end", async (page) => {
  await start(page, "mind", { seed: "1", target: "15", predictor: "time-series" });
  const keys = "hthhtttthhthhhtthtt";
  await page.keyboard.type(keys);
  await settled(page);
  assert.equal(await trail(page), keys);
  await press(page, "w");
  assert.match(await page.locator(".why").textContent(), /Last round I guessed/);
  await inspect(page, "mind");
  await page.keyboard.type("ht".repeat(6));
  await settled(page);
  assert.match(await page.locator(".verdict").textContent(), /win the race/);
  assert.equal(await page.locator("#ending table").count(), 3);
  await inspect(page, "mind-end");
});

pageTest("a held key counts once", async (page) => {
  await start(page, "mind");
  for (let repeat = 0; repeat < 5; repeat += 1) await page.keyboard.down("t");
  await settled(page);
  assert.equal(await trail(page), "t");
});

pageTest("the sealed guess reaches the page only by a peek", async (page) => {
  const openings = new Set();
  const guesses = new Set();
  for (const seed of ["1", "2", "3", "4", "5", "6"]) {
    await start(page, "mind", { seed, predictor: "time-series" });
    openings.add((await page.content()).replaceAll(/games\/\d+/g, ""));
    await press(page, "p");
    guesses.add(await page.locator(".verdict").textContent());
  }
  assert.deepEqual([openings.size, guesses.size], [1, 2]);
});

pageTest(
  "pasted flips get a report, and a stray mark the command line's error",
  async (page) => {
    await page.getByRole("link", { name: "How random was that?" }).click();
    await page.getByRole("textbox", { name: "Flips" }).fill("hthhthtthththhthtthththhthtthtththhththt".repeat(2));
    await click(page, "Judge them");
    assert.match(await page.locator("#findings").textContent(), /switch/i);
    await inspect(page, "mind-report");
    await page.getByRole("textbox", { name: "Flips" }).fill(`${"ht".repeat(20)}\n${"hhhtt".repeat(8)}`);
    await click(page, "Judge them");
    assert.equal(await page.locator("#findings tbody tr").count(), 2);
    await page.getByRole("textbox", { name: "Flips" }).fill("hthx");
    await click(page, "Judge them");
    assert.match(await page.getByRole("alert").textContent(), /line 1, column 4/);
  },
  { refusals: [422] },
);

const sample = (name) => readFileSync(new URL(`../../../tests/mind/files/${name}`, import.meta.url));

pageTest("a pasted sheet keeps its empty corner, so each pupil has their own verdict", async (page) => {
  await page.getByRole("link", { name: "How random was that?" }).click();
  const sheet = String(sample("pasted_sheet.tsv"));
  await page.getByRole("textbox", { name: "Flips" }).fill(sheet);
  await click(page, "Judge them");
  const [names, ...rows] = sheet.split("\n").map((line) => line.trimEnd().split("\t"));
  for (const [column, name] of [...names.entries()].slice(1)) {
    const cells = page.getByRole("row", { name }).locator("td");
    assert.equal(Number(await cells.nth(2).textContent()), rows.filter((row) => row[column] === "H").length);
  }
  assert.match(await page.locator("#findings").textContent(), /6 people, a column each.*"human" means/);
  await inspect(page, "mind-class");
});

pageTest(
  "a table that reads two ways is refused until People is chosen",
  async (page) => {
    await page.getByRole("link", { name: "How random was that?" }).click();
    const file = { name: "class.csv", mimeType: "text/csv", buffer: sample("axis_bare.csv") };
    await page.getByLabel("spreadsheets").setInputFiles(file);
    await click(page, "Judge them");
    assert.match(await page.getByRole("alert").textContent(), /“People” rows for 26 people/);
    await page.getByRole("combobox", { name: "People" }).selectOption("rows");
    await click(page, "Judge them");
    assert.equal(await page.locator("#findings tbody tr").count(), 26);
  },
  { refusals: [422] },
);

pageTest("the picks, and at the end the verdict on them, are in view on any screen", async (page) => {
  for (const size of [PHONE, DESKTOP]) {
    await page.setViewportSize(size);
    await start(page, "mind", { seed: "1", target: "3", predictor: "repeat" });
    await inView(page.getByRole("button", { name: "tails" }));
    await page.keyboard.type("hhhh");
    await settled(page);
    await inView(page.locator(".verdict"));
    await inView(page.getByText("Too short to judge"));
  }
});
