import assert from "node:assert/strict";

import { click, inspect, pageTest } from "./kit.js";

pageTest("a counting simulation shows the edge by count and the best ramp", async (page) => {
  await page.goto("/blackjack/counting");
  await page.getByLabel("Strategy").selectOption("hi-lo");
  await page.getByLabel("Rounds to deal").selectOption("10M");
  await page.getByText("More choices").click();
  await page.getByLabel("Seed").fill("1");
  await click(page, "Simulate");
  await page.getByRole("heading", { name: "The best ramp from 10 to 120" }).waitFor();
  assert.match(await page.locator(".counting-steps").textContent(), /^10 below \+1.*120 from/);
  assert.equal(await page.getByRole("img", { name: "Your edge by True count" }).count(), 1);
  await inspect(page, "counting");
});

pageTest("a counting simulation that is stopped gives its result so far", async (page) => {
  await page.goto("/blackjack/counting");
  await page.getByLabel("Rounds to deal").selectOption("1e10");
  await click(page, "Simulate");
  await page.getByRole("progressbar").waitFor();
  await click(page, "Stop");
  await page.getByText("Partial result").waitFor();
});

pageTest(
  "Hi-Lo's indices with another count are refused as at the command line",
  async (page) => {
    await page.goto("/blackjack/counting");
    await page.getByLabel("Strategy").selectOption("hi-lo");
    await page.getByLabel("Counting system").selectOption("KO");
    await click(page, "Simulate");
    assert.match(await page.locator("#alerts").textContent(), /for Hi-Lo, but the count is KO/);
  },
  { refusals: [400, 422] },
);
