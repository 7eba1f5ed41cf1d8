import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { DESKTOP, ODDSROOM, PHONE, click, inView, inspect, pageTest, press, settled, start } from "./kit.js";

const credits = (page) => page.locator("#meter-credits").textContent();
const verdict = (page) => page.locator(".slot-verdict").textContent();
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

const LOSSES = "0,0,1 ".repeat(4);
const COMETS = "18,15,24,0,4";

pageTest("a slot machine is played to its end by mouse", async (page) => {
  await click(page, "Play Slot machine");
  await inspect(page, "slots-start");
  await start(page, "slots", { credits: "5", stage: `0,0,0 ${LOSSES}` });
  await click(page, "Bet 3");
  assert.equal(await verdict(page), "You get your stake back: 3.");
  await click(page, /^Spin/);
  assert.ok(await page.getByRole("button", { name: "Bet 3" }).isDisabled());
  await click(page, /^Spin/);
  assert.match(await page.getByRole("status").textContent(), /lowered to 2.* 0 credits.* over/);
  await inspect(page, "slots-end");
  await click(page, "Play again");
  assert.equal(await credits(page), "5");
});

pageTest("a slot machine is played to its end by keyboard", async (page) => {
  await start(page, "slots", { credits: "4", stage: `3,5,7 ${LOSSES}` });
  await press(page, "2");
  assert.deepEqual([await verdict(page), await credits(page)], ["You win 4!", "6"]);
  for (let spin = 0; spin < 3; spin += 1) await press(page, "Space");
  assert.equal(await credits(page), "0");
  await press(page, "Enter");
  assert.equal(await credits(page), "4");
});

pageTest("winning lines are traced, beside the sheet and the band", async (page) => {
  await start(page, "slots", { machine: "starlight", seed: "3", stage: "7,7,0,18,8" });
  await press(page, "Space");
  const lines = await page.locator(".slot-wins li").count();
  assert.ok(lines > 0);
  assert.equal(await page.locator(".slot-line").count(), lines);
  assert.match(await page.locator("#panel-sheet").textContent(), /Return to player95\.9915%/);
  assert.equal(await page.locator("#panel-fortune .slot-later .band").count(), 1);
  await inspect(page, "slots-lines");
});

pageTest("free spins are shown one by one, and can be skipped", async (page) => {
  await start(page, "slots", { machine: "starlight", seed: "1", stage: COMETS });
  await press(page, "Space");
  assert.deepEqual([await verdict(page), await credits(page)], ["12 free spins!", "1,980"]);
  const total = (await page.getByRole("status").textContent()).match(/([\d,]+) credits/)[1];
  await press(page, "Space");
  await page.getByRole("heading", { name: "Free spin 2 of 12" }).waitFor();
  await press(page, "s");
  assert.equal(await credits(page), total);
  await inspect(page, "slots-free");
});

pageTest(
  "the reels stop in turn, and the result waits for them",
  async (page) => {
    await start(page, "slots", { stage: "1,1,1" });
    await press(page, "Space");
    const timing = (selector, key) =>
      page.$$eval(selector, (all, key) => all.map((e) => parseFloat(getComputedStyle(e)[key])), key);
    const [first, second, third] = await timing(".slot-strip", "animationDuration");
    assert.ok(first > 0 && first < second && second < third);
    assert.deepEqual(await timing(".slot-verdict", "animationDelay"), [third]);
  },
  { motion: true },
);

pageTest(
  "an uploaded machine plays with its names as text, and a bad one is refused",
  async (page) => {
    await start(page, "slots");
    await click(page, "Change machine");
    const machine = file("mine.toml", "reels = 'strips.csv'\nruns.'<script>' = [0, 9]");
    await page.getByLabel("your own machine").setInputFiles([machine]);
    await click(page, "Start");
    assert.match(await page.locator(".problem").textContent(), /mine\.toml, line 1: .*not uploaded/);
    await inspect(page, "slots-change");
    const strips = file("strips.csv", "<script>,<script>\n");
    await page.getByLabel("your own machine").setInputFiles([strips, machine]);
    await click(page, "Start");
    await click(page, "Bet 1");
    assert.match(await page.getByRole("status").textContent(), /^<script>, <script>\. You win 9!/);
  },
  { refusals: [422] },
);

pageTest("the odds page gives a machine's sheet and its ruin curve", async (page) => {
  await page.getByRole("link", { name: "Sheet and ruin" }).click();
  assert.match(await page.locator("#slot-odds").textContent(), /140\.0391%.*74\.5445%.*80\.0637%/s);
  await page.getByRole("combobox", { name: "Machine" }).selectOption("starlight");
  await page.getByLabel("Leave at").fill("4000");
  await click(page, "Work it out");
  await page.getByRole("heading", { name: "how long 2,000 credits last" }).waitFor();
  await settled(page);
  await inspect(page, "slots-odds");
});

pageTest("--html writes the same figures as pages that need nothing else", async (page, server) => {
  for (const [command, figure] of [["odds", /140\.0391%/], ["ruin", /74\.5445%/]]) {
    const path = join(server.home, `${command}.html`);
    const env = { ...process.env, ODDSROOM_HOME: server.home };
    execFileSync(ODDSROOM, ["slots", command, "--html", path], { env, stdio: "ignore" });
    await page.goto("about:blank");
    await page.setContent(readFileSync(path, "utf8"));
    assert.match(await page.locator("main").textContent(), figure);
    await inspect(page, `slots-${command}-file`);
  }
});

const CASCADING = `name = "Falls"
rows = 2
reels = [["z", "b", "a", "z"], ["z", "b", "a", "z"]]
runs = { a = [0, 1], b = [0, 10] }
cascade.multipliers = [1, 3]`;
const DRAWING = `rows = 2
reels = [["a", "Coin", "z"], ["S", "Wild", "z"]]
runs.a = [0, 1.5]
wild = { symbol = "Wild", expand = true, multiplier = { draw = [1, 3] } }
scatter = { symbol = "S", pays = [{ draw = [2, 5, 9] }] }
hold = { symbol = "Coin", trigger = 1, respins = 2, chance = 0.5, values = 1, full = 11 }`;
const caption = (page, text) => page.locator(".slot-caption", { hasText: text }).waitFor();

pageTest("a cascade falls by itself while its multiplier climbs", async (page) => {
  await start(page, "slots", { machine: "own", own: CASCADING, stage: "2,2" });
  await page.keyboard.press("Space");
  await caption(page, "Cascade 1, at ×3.");
  assert.deepEqual([await page.locator(".slot-burst").count(), await credits(page)], [2, "99"]);
  await page.getByText("You win 31!", { exact: true }).waitFor();
  assert.equal(await credits(page), "130");
});

pageTest("wilds spread, a wheel turns and coins lock", async (page) => {
  await start(page, "slots", { machine: "own", own: DRAWING, stage: "0,0,1,1,1,0,1,1" });
  await page.keyboard.press("Space");
  await caption(page, "The wilds spread.");
  assert.match(await page.locator(".slot-drawing").textContent(), /wheel stops at 5, by chance/);
  await caption(page, "Every cell is locked!");
  assert.deepEqual(await page.locator(".slot-label").allTextContents(), ["1", "1", "1", "1"]);
  assert.equal(await verdict(page), "You win 24.5!");
  await inspect(page, "slots-coins");
});

pageTest("the buttons of every shipped machine are in view, on a laptop and a phone", async (page) => {
  for (const machine of ["starlight", "orchard-falls", "skyline", "coin-vault"]) {
    await start(page, "slots", { machine, seed: "2" });
    for (const size of [PHONE, DESKTOP]) {
      await page.setViewportSize(size);
      await inView(page.locator(".slot-spin"));
    }
    await press(page, "Space");
    if (process.env.SCREENSHOTS) await inspect(page, `slots-${machine}`);
  }
});

pageTest("a resumed game does not offer its finished free spins again", async (page) => {
  await start(page, "slots", { machine: "starlight", seed: "1", stage: COMETS });
  const address = page.url();
  await press(page, "Space");
  await press(page, "s");
  const total = await credits(page);
  await page.goto("/");
  await page.goto(address);
  await page.getByRole("button", { name: /^Spin/ }).waitFor();
  assert.equal(await credits(page), total);
});

pageTest("an uploaded machine follows you between the game and its sheet", async (page) => {
  await page.getByRole("link", { name: "Sheet and ruin" }).click();
  await page.getByLabel("your own machine").setInputFiles([file("falls.toml", CASCADING)]);
  await click(page, "Work it out");
  await page.getByText("Falls, from falls.toml.").waitFor();
  await click(page, "Play this machine");
  await page.locator(".slot-marquee", { hasText: "Falls" }).waitFor();
  await page.getByRole("link", { name: "Sheet and ruin" }).click();
  await page.getByText("Falls, from your own file.").waitFor();
});

pageTest("no spin waits for a slow sheet, and the return is there at once", async (page) => {
  let seed = 1;
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  const table = (rows, columns, bound) =>
    JSON.stringify(Array.from({ length: rows }, () => Array.from({ length: columns }, () => below(bound))));
  const runs = [0, 1, 2].map((symbol) => `${symbol} = [0, 0, 1, 2, 3, 4, ${symbol + 5}]`);
  const own = `rows = 5\nreels = ${table(7, 200, 3)}\nlines = ${table(90, 7, 5)}\nruns = { ${runs} }`;
  await start(page, "slots");
  await click(page, "Change machine");
  await page.getByLabel("your own machine").setInputFiles([file("slow.toml", own)]);
  await page.getByRole("button", { name: "Start" }).click();
  await page.locator("#panel-fortune", { hasText: "Return to player" }).waitFor();
  for (let spins = 1; spins <= 8; spins += 1) {
    await page.locator(".slot-spin").click({ delay: 50 });
    await page.locator(`[data-spins="${spins}"]`).waitFor();
    await page.waitForTimeout(500);
  }
});
