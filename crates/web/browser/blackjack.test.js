import assert from "node:assert/strict";

import { click, inspect, pageTest, press, settled, start } from "./kit.js";

const bank = (page) => page.locator("#plate-0 .bank").textContent();
const offers = (page, name) => page.getByRole("button", { name }).count();

pageTest("blackjack is played by mouse until the bank is gone", async (page) => {
  await start(page, "blackjack", { seats: "1", stage: "T T 6 T T  T T 6 T T" });
  await inspect(page, "blackjack-start");
  for (const left of ["500", "out"]) {
    await click(page, "Bet 500");
    await click(page, "hit");
    assert.equal(await bank(page), left);
  }
  await click(page, "Play again");
  assert.equal(await bank(page), "1000");
});

pageTest("blackjack is played by keyboard until the bank is gone", async (page) => {
  await start(page, "blackjack", { seats: "1", stage: "T A 6 5 T  T T 6 T" });
  for (const key of ["5", "n", "h", "Enter", "s"]) await press(page, key);
  assert.match(await page.locator("#news").textContent(), /Dealer: 10 10, 20\. you: 16, -500, bank 0/);
  assert.equal(await offers(page, "Play again"), 1);
});

pageTest("the right move glows, is marked on the chart, and a wrong one is priced", async (page) => {
  await start(page, "blackjack", { seed: "3", stage: "8 K A 6  8 9 7 T  3 T 8 2" });
  await click(page, "Bet 25");
  assert.equal(await page.locator(".choice.right").getAttribute("value"), "split");
  assert.match(await page.locator(".strategy-chart [aria-current]").textContent(), /^P/);
  await press(page, "p");
  await page.getByRole("switch", { name: "Show values" }).click();
  await settled(page);
  assert.match(await page.locator(".values .best").textContent(), /double \+\d/);
  await inspect(page, "blackjack");
  await press(page, "s");
  assert.match(await page.locator(".mistake").textContent(), /hard 11 against 6.*better to double/);
  await page.getByRole("switch", { name: "Light the right move" }).click();
  await settled(page);
  assert.equal(await page.locator(".choice.right").count(), 0);
});

pageTest("the hole card reaches the page only for practice", async (page) => {
  await start(page, "blackjack", { seats: "1", stage: "5s 9s 6s Qh" });
  await press(page, "Enter");
  assert.doesNotMatch(await page.content(), /of hearts/);
  await click(page, "Table and rules");
  await page.getByRole("switch", { name: "hole card" }).click();
  await settled(page);
  assert.equal(await page.getByRole("img", { name: "Q of hearts" }).count(), 1);
  assert.ok(await page.getByRole("button", { name: "Apply" }).isDisabled());
});

pageTest("changed seats and rules make a new record that carries the banks", async (page) => {
  await start(page, "blackjack", { seats: "1", stage: "A 9 K 7" });
  await click(page, /^Bet 10$/);
  await click(page, "Table and rules");
  await page.getByRole("switch", { name: "Show the counts" }).click();
  await page.getByLabel("Dealer on soft 17").selectOption("H17");
  await page.getByLabel("Seats").selectOption("7");
  await inspect(page, "blackjack-menu");
  await click(page, "Apply");
  await page.locator(".seat").nth(3).click({ button: "right" });
  const seat = page.getByRole("dialog", { name: "Seat 4" });
  await seat.getByLabel("Strategy").selectOption("hi-lo");
  await click(page, "Apply");
  assert.match(page.url(), /games\/3\?counts=on/);
  assert.equal(await bank(page), "1015");
  assert.match(await page.locator(".placard").textContent(), /H17/);
  await page.locator("#chart-seat-3").click();
  await settled(page);
  assert.match(await page.locator(".chart-title").textContent(), /hi-lo at a count of \+0/);
  await click(page, "Deal");
  await inspect(page, "blackjack-full");
  const edges = await page.locator(".seat").evaluateAll((seats) => seats.map((it) => it.offsetLeft));
  assert.deepEqual(edges, edges.toSorted((a, b) => a - b), "seven seats make one arc");
});
