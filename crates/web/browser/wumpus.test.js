import assert from "node:assert/strict";

import { PHONE, click, inView, inspect, pageTest, press, settled, start } from "./kit.js";

const news = (page) => page.getByRole("status").textContent();
const chambers = (page) => page.locator(".wide .chamber").count();

async function clickMap(page, action) {
  await page.locator(`.wide [data-press="${action}"]`).click();
  await settled(page);
}

async function type(page, keys) {
  await page.keyboard.type(keys);
  await settled(page);
}

async function upload(page, text) {
  const file = { name: "mine.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
  await page.getByLabel("cave file").setInputFiles(file);
  await click(page, /^Start$/);
}

pageTest("the wumpus is hunted to the end by clicking on the map", async (page) => {
  await start(page, "wumpus", { stage: "wumpus=5 pit=6 bats=17" });
  await inspect(page, "wumpus-start");
  assert.equal(await chambers(page), 4);
  await clickMap(page, "walk-2");
  assert.equal(await chambers(page), 6);
  assert.match(await news(page), /Moth Parlour\. You smell a wumpus\. You feel a draft/);
  await clickMap(page, "attack-2");
  assert.match(await news(page), /You win/);
  assert.equal(await chambers(page), 20);
  await click(page, "Same set-up");
  await clickMap(page, "walk-2");
  await clickMap(page, "walk-3");
  assert.match(await news(page), /fallen into a pit/);
});

pageTest("a hunt by keyboard is coached, and stepped back through at its end", async (page) => {
  await start(page, "wumpus", { seed: "1", stage: "wumpus=14,16 pit=12 bats=17" });
  await type(page, "12213223232");
  await inspect(page, "wumpus-exploring");
  await page.getByRole("switch", { name: "Coach" }).press("Enter");
  await settled(page);
  assert.match(await page.locator(".advice").textContent(), /^Try (move|toss) \d/);
  assert.ok((await page.locator(".wide .shaded").count()) > 0);
  await inspect(page, "wumpus-coach");
  await type(page, "aaaaaa");
  assert.ok(await page.getByRole("button", { name: "Play again" }).isVisible());
  await inspect(page, "wumpus-end");
  await press(page, "Home");
  await press(page, "ArrowRight");
  assert.match(await page.locator(".whereabouts").textContent(), /Dripping StairAfter move 1 of/);
  await click(page, "Play again");
  assert.doesNotMatch(page.url(), /step/);
});

pageTest("Yob's arrow flies through the rooms that are typed", async (page) => {
  await start(page, "wumpus", { rules: "yob", stage: "you=0 wumpus=2 pit=9,16 bats=18,19" });
  await type(page, "wqeq");
  await type(page, "q");
  await inspect(page, "wumpus-yob");
  await page.getByLabel("crooked shot").fill("2 11 10 9");
  await click(page, "Let fly");
  assert.match(await news(page), /You win/);
  await inspect(page, "wumpus-yob-end");
});

pageTest(
  "a cave file is uploaded, its names stay text, and its faults are told",
  async (page) => {
    await click(page, "Play Hunt the Wumpus");
    await click(page, "New game");
    await upload(page, "2\n0 1 1 A\n1 1 7 B");
    assert.match(await page.locator("dialog .problem").textContent(), /mine\.txt, line 3: a tunnel/);
    await inspect(page, "wumpus-new-game");
    const ring = [0, 1, 2, 3, 4, 5].map((n) => `${n} 2 ${n} ${(n + 1) % 6} <script>alert(${n})</script>`);
    await upload(page, ring.join("\n"));
    assert.equal(await page.locator(".whereabouts h2").textContent(), "<script>alert(0)</script>");
    assert.equal(await page.locator("main script").count(), 0);
    await type(page, "aaaaaaaaa");
    await inspect(page, "wumpus-upload");
    assert.equal(await page.locator(".wide .one-way").count(), 6);
  },
  { refusals: [400, 422] },
);

pageTest(
  "following the coach wins, with the map moving as it grows",
  async (page) => {
    await start(page, "wumpus", { map: "torus", seed: "2", stage: "wumpus=12,18 pit=7 bats=3" });
    await page.getByRole("switch", { name: "Coach" }).click();
    await settled(page);
    while (await page.locator(".advice").count()) await press(page, "c");
    assert.match(await news(page), /You win/);
    await inspect(page, "wumpus-torus");
  },
  { motion: true },
);

pageTest("the page is the same wherever the unsensed hazards are", async (page) => {
  const pages = new Set();
  for (const stage of ["wumpus=4 pit=12 bats=17", "wumpus=5 pit=19 bats=8"]) {
    await start(page, "wumpus", { stage });
    await type(page, "1");
    await page.reload();
    pages.add((await page.content()).replaceAll(/games\/\d+/g, ""));
  }
  assert.equal(pages.size, 1);
  assert.doesNotMatch([...pages][0], /Organ Loft|Four Ways|Moth Parlour/);
});

pageTest("under Yob's rules a digit is only ever a room, and a shot shows where it went", async (page) => {
  await start(page, "wumpus", { rules: "yob", seed: "1", stage: "you=0 wumpus=12 pit=15,16 bats=18,19" });
  await page.getByRole("switch", { name: "Coach" }).click();
  await settled(page);
  assert.match(await page.locator(".advice").textContent(), /^Try moving to room 1\./);
  assert.doesNotMatch((await page.locator(".tunnel kbd").allTextContents()).join(""), /\d/);
  await press(page, "s");
  assert.match(await page.locator(".log li").first().textContent(), /aim an arrow through room 4/);
  assert.equal(await page.locator(".wide .chamber:has(.aimed) .numeral").textContent(), "4");
});

pageTest("an open map shows every cave and no hazard, until the hunt is given up", async (page) => {
  await start(page, "wumpus", { open_map: "on", stage: "wumpus=5 pit=6 bats=17" });
  assert.deepEqual([await chambers(page), await page.locator(".wide .occupied").count()], [20, 0]);
  await inspect(page, "wumpus-open");
  await click(page, "Give up");
  assert.match(await page.locator(".ending").textContent(), /You gave up.*Four Ways/);
  assert.equal(await page.locator(".wide .occupied").count(), 3);
});

pageTest("on a phone the buttons, the coach's remark and the cause of death are in view", async (page) => {
  await page.setViewportSize(PHONE);
  await start(page, "wumpus", { stage: "wumpus=5 pit=6 bats=17" });
  await page.getByRole("switch", { name: "Coach" }).click();
  await click(page, /Move down tunnel 2/);
  const last = page.getByRole("button", { name: /Move down tunnel 3/ });
  for (const part of [page.locator(".senses"), page.locator(".advice"), last]) await inView(part);
  assert.ok((await last.boundingBox()).height >= 44);
  assert.equal(await page.locator(".trigger:visible").count(), 0);
  assert.match(await page.locator(".forecast").textContent(), /Win \((exact|estimated)\)/);
  await inspect(page, "wumpus-phone");
  await page.setViewportSize(PHONE);
  await click(page, /Move down tunnel 3/);
  await inView(page.locator(".ending h2"));
});
