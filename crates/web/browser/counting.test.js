import assert from "node:assert/strict";

import { click, inspect, pageTest } from "./kit.js";

pageTest("a counting simulation shows the edge by count and a ramp for the bankroll", async (page) => {
  await page.goto("/blackjack/counting");
  await page.getByLabel("Strategy").selectOption("hi-lo");
  await page.getByLabel("Rounds to deal").selectOption("10M");
  await page.getByText("More choices").click();
  await page.getByLabel("Seed").fill("1");
  await click(page, "Simulate");
  await page.getByRole("heading", { name: /^The best ramp from 1.* within a risk of 5%/ }).waitFor();
  assert.match(await page.locator(".counting-steps").textContent(), /^1[05] below \+[12].* from/);
  assert.equal(await page.getByRole("img", { name: "Your edge by True count" }).count(), 1);
  await inspect(page, "counting");
});

pageTest("a back-counter with too little is told what is needed, and how a file was read", async (page) => {
  await page.goto("/blackjack/counting");
  await page.getByLabel("Seats, yours last").selectOption("2");
  await page.getByLabel("Bankroll").fill("1,000");
  await page.getByLabel("Rounds to deal").selectOption("10M");
  await page.getByText("Ways to play").click();
  await page.getByLabel("Sit in at").fill("+2");
  await page.getByText("More choices").click();
  const buffer = Buffer.from("Play,TC,Action\n16 vs 10,0,Stand");
  await page.getByLabel("Your own indices").setInputFiles({ name: "mine.csv", mimeType: "text/csv", buffer });
  await click(page, "Simulate");
  await page.getByText("A lowest bet of 10 is too risky for 1,000 credits").waitFor();
  assert.match(await page.locator(".counting-steps").textContent(), /^0 below \+2/);
  await page.getByText("mine.csv: 1 row, with hands in column A").waitFor();
});

pageTest("a counting simulation that is stopped gives its result so far", async (page) => {
  await page.goto("/blackjack/counting");
  await page.getByLabel("Rounds to deal").selectOption("1e10");
  await click(page, "Simulate");
  await page.getByRole("progressbar").waitFor();
  await click(page, "Stop");
  await page.getByText("Partial result").waitFor();
});

pageTest("two games are ranked by SCORE", async (page) => {
  await page.goto("/blackjack/compare");
  await page.getByLabel("A line for each").fill("1D H17, 50%\n1D H17, 75%");
  await page.getByLabel("Rounds of each").selectOption("10M");
  await click(page, "Compare");
  await page.getByText("The order is settled.").waitFor({ timeout: 120_000 });
  assert.match(await page.locator("#compared tbody tr").first().textContent(), /39\/52/);
  await inspect(page, "compare");
});

pageTest(
  "Hi-Lo's indices with another count are refused, with the remedy that the page has",
  async (page) => {
    await page.goto("/blackjack/counting");
    await page.getByLabel("Strategy").selectOption("hi-lo");
    await page.getByLabel("Counting system").selectOption("KO");
    await click(page, "Simulate");
    assert.match(await page.locator("#alerts").textContent(), /the count is KO; choose the strategy/);
  },
  { refusals: [400, 422] },
);
