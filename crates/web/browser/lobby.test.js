import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { ODDSROOM, click, inspect, pageTest, press, serve, settled, start } from "./kit.js";

const picks = (page) => page.locator(".trail li").allTextContents();

pageTest("the lobby offers the games, and those to resume", async (page) => {
  await inspect(page, "lobby");
  await start(page, "mind");
  await press(page, "t");
  await page.getByRole("link", { name: "Lobby" }).click();
  await inspect(page, "lobby-saved");
  await page.getByRole("link", { name: "Mind reader, game 1" }).click();
  assert.deepEqual(await picks(page), ["t"]);
});

pageTest("a restart of the server loses nothing", async (page, server) => {
  await start(page, "mind");
  await press(page, "t");
  await server.stop();
  const restarted = await serve(server.home, server.port);
  try {
    await press(page, "h");
    assert.deepEqual(await picks(page), ["t", "h"]);
  } finally {
    await restarted.stop();
  }
}, { only: "server" });

pageTest("a game goes from the browser to the terminal and back", async (page, server) => {
  await start(page, "mind");
  await press(page, "t");
  const env = { ...process.env, ODDSROOM_HOME: server.home };
  execFileSync(ODDSROOM, ["resume"], { env, input: "h\nh\n" });
  await page.reload();
  await press(page, "t");
  assert.deepEqual(await picks(page), ["t", "h", "h", "t"]);
}, { only: "server" });

pageTest(
  "a second tab cannot play a move twice",
  async (page) => {
    await start(page, "mind");
    const other = await page.context().newPage();
    await other.goto(page.url());
    await click(page, "heads");
    await click(other, "heads");
    assert.match(await other.getByRole("alert").textContent(), /had moved on/);
    await settled(other);
    assert.deepEqual(await picks(other), ["h"]);
  },
  { refusals: [409] },
);

pageTest("every game that was played is listed, and can be removed", async (page) => {
  for (let game = 0; game < 7; game += 1) {
    await start(page, "mind", { predictor: "coin" });
    await press(page, "t");
  }
  await start(page, "mind");
  await start(page, "mind", { target: "1" });
  await press(page, "t");
  await page.goto("/");
  await settled(page);
  assert.equal(await page.locator(".saved > ul > li").count(), 7);
  await page.getByText("1 finished game").click();
  page.once("dialog", (question) => question.accept());
  await click(page, "Remove Mind reader, game 9");
  await page.reload();
  await settled(page);
  assert.equal(await page.getByText("finished game").count(), 0);
});

pageTest("Play returns to the game in hand, with its switches", async (page) => {
  await start(page, "blackjack");
  const toggle = page.getByRole("switch").first();
  await toggle.click();
  await settled(page);
  const address = page.url();
  assert.match(address, /games\/1\?\w+=o/);
  await page.goto("/blackjack/chart");
  await click(page, /^Play$/);
  assert.equal(page.url(), address);
  await page.goto("/");
  await page.getByRole("link", { name: "Blackjack, game 1" }).click();
  await page.waitForURL(address);
});

pageTest("Back and reload show the game as it stands", async (page) => {
  await click(page, "Play Mind reader");
  await press(page, "t");
  await page.goBack();
  await page.getByRole("link", { name: "Mind reader, game 1" }).waitFor();
  await page.goForward();
  await press(page, "h");
  await page.reload();
  assert.deepEqual(await picks(page), ["t", "h"]);
});
