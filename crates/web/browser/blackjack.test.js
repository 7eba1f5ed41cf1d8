import assert from "node:assert/strict";

import { DESKTOP, PHONE, click, inView, inspect, pageTest, press, settled, start } from "./kit.js";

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
  await page.keyboard.type("500");
  for (const key of ["Enter", "n", "h", "Enter", "s"]) await press(page, key);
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
  assert.match(await page.getByRole("button", { name: "double" }).textContent(), /\+\d+\.\d%/);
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

pageTest("the cards, the buttons and the coach's remark stay in view", async (page) => {
  for (const size of [DESKTOP, PHONE]) {
    await page.setViewportSize(size);
    await start(page, "blackjack", { stage: "5 T T 6 6 9 9 T" });
    await inView(page.locator(".chip-button").first());
    await press(page, "Enter");
    for (const part of [".dealer .fan", ".hand.in-play", ".choice"]) await inView(page.locator(part).first());
    await press(page, "s");
    for (const part of [".mistake", ".paid", ".betting .primary"]) await inView(page.locator(part).first());
    await page.waitForFunction(() => {
      const [result, controls] = [".paid", ".controls"].map((it) => document.querySelector(it));
      return result.getBoundingClientRect().bottom <= controls.getBoundingClientRect().top;
    });
  }
});

pageTest("typing 25 and Enter bets 25, and insurance shows what it won", async (page) => {
  await start(page, "blackjack", { seats: "1", stage: "T A 9 K" });
  await page.keyboard.type("25");
  await press(page, "Enter");
  assert.equal(await bank(page), "975");
  await press(page, "y");
  assert.equal(await page.locator(".aside").textContent(), "insurance +25");
});

pageTest("nothing gives the result away before the cards have come", async (page) => {
  await start(page, "blackjack", { seats: "1", stage: "T 6 T T 2 T" });
  await click(page, "Table and rules");
  await click(page, "slow");
  await page.keyboard.press("Escape");
  await click(page, "Deal");
  await page.keyboard.press("s");
  await page.locator(".paid").waitFor({ state: "attached" });
  const opacities = await page
    .locator(".paid, .bank, .answers, #coach .late")
    .evaluateAll((parts) => parts.map((part) => getComputedStyle(part).opacity));
  assert.deepEqual(opacities, ["0", "0", "0", "0"]);
}, { motion: true });

pageTest("Apply keeps the ledger, the list of mistakes and a seat's own name", async (page) => {
  await start(page, "blackjack", { seats: "1", stage: "5 6 6 T T" });
  await press(page, "Enter");
  await press(page, "s");
  for (const name of ["youssef", null]) {
    await page.locator("#plate-0").click();
    if (name) await page.getByRole("dialog").getByLabel("Name").fill(name);
    await click(page, "Apply");
  }
  await page.reload();
  const coach = await page.locator("#coach").textContent();
  assert.match(coach, /youssef: 1 round.*1 mistake-4\.17.*youssef, on hard 11 against 6: stand/);
});

pageTest("a casino table has its chips, spots, side bets and early surrender", async (page) => {
  await start(page, "blackjack", { seats: "2" });
  await click(page, "Table and rules");
  await page.getByLabel("Start from a table").selectOption({ label: "Atlantic City: 8D S17 DAS LS" });
  await page.getByText("More rules").click();
  await page.getByLabel("Early surrender").selectOption("ES10");
  await page.getByLabel("Lowest bet").fill("25");
  await page.getByLabel("Highest bet").fill("2,000");
  await page.getByText("Side bets").click();
  await page.getByLabel("perfect-pairs").check();
  await page.getByText("Make it repeatable").click();
  await page.getByLabel("Stage").fill("Ks 9 T T Ks 7 T 9");
  await inspect(page, "blackjack-casino-menu");
  await click(page, "Apply");
  assert.match(await page.locator(".placard").textContent(), /8D S17 DAS LS ES10Bets 25 to 2,000/);
  assert.ok(await page.getByRole("button", { name: "Bet 2000" }).isDisabled());

  await page.getByRole("group", { name: "perfect-pairs" }).getByRole("button", { name: "5", exact: true }).click();
  await settled(page);
  await page.locator("#spots-2").click();
  await settled(page);
  await inspect(page, "blackjack-casino-bets");
  await click(page, /^Bet 50$/);
  assert.match(await page.locator(".ask").textContent(), /Surrender half/);
  for (const key of ["n", "r", "s"]) await press(page, key);
  assert.equal(await bank(page), String(1000 + 50 - 25 + 125 - 5));
  assert.match(await page.locator("#coach").textContent(), /perfect-pairs \(4\.10%\)10-0\.41\+120/);
  await inspect(page, "blackjack-casino");
  await click(page, "Sit out");
  assert.equal(await page.locator(".seat").first().locator(".hand").count(), 0);
});
