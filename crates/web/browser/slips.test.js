// Second clicks, edited files and servers that die: what is mended once for every page.

import assert from "node:assert/strict";
import { utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { PHONE, click, inView, pageTest, press, settled, start } from "./kit.js";

const turn = (page) => page.locator("[name=turn]").first().inputValue();

pageTest("the second click of a double click decides nothing", async (page) => {
  await start(page, "wumpus", { seed: "1", stage: "wumpus=5 pit=6 bats=17" });
  const { x, y } = await page.locator("form.moves button").first().boundingBox();
  await page.mouse.move(x + 9, y + 9);
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await settled(page);
  }
  assert.equal(await turn(page), "1");
});

pageTest("fast play loses no choice, and does not run on into another game", async (page) => {
  await start(page, "mind", { target: "3", predictor: "coin", seed: "1" });
  await page.getByRole("button", { name: "heads" }).dblclick();
  await settled(page);
  assert.equal(await page.locator(".trail li").count(), 2);
  for (const key of "hhhh     ") await page.keyboard.press(key === " " ? "Space" : key, { delay: 60 });
  await settled(page);
  assert.match(page.url(), /games\/1/);
  await click(page, /again/i);
  assert.match(page.url(), /games\/2/);
});

pageTest("an edited file is asked for again, and an error hides the result before it", async (page, server) => {
  const path = join(server.home, "class.txt");
  const choose = () => page.locator("[type=file]").setInputFiles(path);
  const result = page.locator(".document");
  writeFileSync(path, "hthhtthththhtththhtt");
  await page.goto("/mind/report");
  await choose();
  await click(page, "Judge");
  assert.ok(await result.isVisible());
  writeFileSync(path, "hthhtthxthhtththhtthth");
  utimesSync(path, 1, 1);
  await click(page, "Judge");
  assert.match(await page.getByRole("alert").textContent(), /class.txt has changed/);
  await choose();
  await click(page, "Judge");
  assert.match(await page.getByRole("alert").textContent(), /class.txt/);
  assert.ok(!(await result.isVisible()));
  await click(page, /^Clear$/);
  assert.equal(await page.locator("[type=file]").inputValue(), "");
}, { refusals: [422] });

pageTest("a closed menu forgets what was not applied", async (page) => {
  await start(page, "blackjack");
  const open = () => page.locator("[data-open]:visible").first().click();
  const menu = page.locator("dialog[open] select:visible").first();
  await open();
  const before = await menu.inputValue();
  await menu.selectOption({ index: (await menu.evaluate((it) => it.selectedIndex)) === 0 ? 1 : 0 });
  await page.keyboard.press("Escape");
  await open();
  assert.equal(await menu.inputValue(), before);
});

async function simulate(page, rounds) {
  await page.getByLabel("Rounds to deal").selectOption(rounds);
  await click(page, "Simulate");
}

pageTest("Simulate replaces the run before it, whose progress is in view", async (page) => {
  await page.setViewportSize(PHONE);
  await page.goto("/blackjack/counting");
  for (let run = 0; run < 3; run += 1) await simulate(page, "1e10");
  await inView(page.getByRole("button", { name: "Stop" }));
  await simulate(page, "10M");
  await page.getByText("10,000,000 rounds").waitFor();
});

pageTest("a server that dies in a run is not announced as finished", async (page, server) => {
  await page.goto("/blackjack/counting");
  await simulate(page, "1e10");
  page.context().removeAllListeners("console");
  await server.stop();
  await page.locator(".problem").waitFor();
  assert.match(await page.locator("#news").textContent(), /not answering/);
}, { only: "server" });

pageTest("Enter deals after a switch was clicked", async (page) => {
  await start(page, "blackjack", { seats: "1", stage: "T T 6 7" });
  await page.getByRole("switch", { name: "Show values" }).click();
  await settled(page);
  await press(page, "Enter");
  assert.equal(await page.getByRole("button", { name: /^stand/i }).count(), 1);
});
