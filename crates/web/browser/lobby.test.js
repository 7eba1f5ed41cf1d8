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
});

pageTest("a game goes from the browser to the terminal and back", async (page, server) => {
  await start(page, "mind");
  await press(page, "t");
  const env = { ...process.env, ODDSROOM_HOME: server.home };
  execFileSync(ODDSROOM, ["resume"], { env, input: "h\nh\n" });
  await page.reload();
  await press(page, "t");
  assert.deepEqual(await picks(page), ["t", "h", "h", "t"]);
});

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
