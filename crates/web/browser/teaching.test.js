import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { click, inspect, pageTest, settled } from "./kit.js";

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");

pageTest("records that are dropped on the page are marked, and a bad one keeps its row", async (page) => {
  const files = ["slots", "mind"].map((game) => [`${game}.jsonl`, read(`tests/fixtures/1/${game}.jsonl`)]);
  await page.getByRole("link", { name: "mark a class" }).click();
  await page.getByRole("heading", { name: "Mark a class" }).waitFor();
  const dataTransfer = await page.evaluateHandle((dropped) => {
    const transfer = new DataTransfer();
    dropped.forEach(([name, text]) => transfer.items.add(new File([text], name)));
    return transfer;
  }, [...files, ["essay.txt", "my essay"]]);
  await page.dispatchEvent("h1", "drop", { dataTransfer });
  assert.match(await page.getByRole("row", { name: "essay.txt" }).textContent(), /not read/);
  assert.match(await page.getByRole("row", { name: "slots.jsonl" }).textContent(), /hints unknown/);
  await inspect(page, "summary");
});

pageTest("every address in the labs and the manual leads to its page", async (page) => {
  const links = [...read("docs/labs.md").matchAll(/127.0.0.1:7777(\/[^)]*)/g)];
  const listed = [...read("docs/browser.md").matchAll(/`(\/[a-z][^`]*)`/g)];
  assert.ok(links.length > 4 && listed.length > 4);
  for (const [, address] of [...links, ...listed]) {
    await page.goto(address);
    if (/^\/\w+\?/.test(address)) {
      await click(page, "Start the game");
      assert.match(page.url(), /\/games\//, address);
    }
    await settled(page);
    assert.equal(await page.locator("#alerts").textContent(), "", address);
  }
});
