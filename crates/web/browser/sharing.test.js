// Links, codes and records, and what the one HTML file must do for itself.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { ODDSROOM, SERVED, click, pageTest, press, settled, start } from "./kit.js";

const picks = (page) => page.locator(".trail li").allTextContents();

function native(server, words, input = "") {
  const env = { ...process.env, ODDSROOM_HOME: server.home };
  return execFileSync(ODDSROOM, words, { env, input, encoding: "utf8", stdio: "pipe" });
}

async function copyLink(page) {
  await page.evaluate(() => (navigator.clipboard.writeText = async (text) => (window.copied = text)));
  await click(page, "Copy link");
  return page.evaluate(() => window.copied);
}

async function saveRecord(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Save record")]);
  return readFileSync(await download.path(), "utf8");
}

/** Makes moves by their text, as any of the page's buttons would. */
async function play(page, moves) {
  for (const move of moves) {
    await page.evaluate((value) => {
      const shown = document.querySelector("form.moves");
      const form = shown.cloneNode();
      form.append(shown.querySelector("[name=turn]").cloneNode());
      form.append(Object.assign(document.createElement("input"), { name: "move", value }));
      document.body.append(form);
      form.requestSubmit();
    }, move);
    await settled(page);
  }
}

const GAMES = [
  ["slots", { machine: "starlight", credits: "2000" }, ["spin", "spin", "spin"]],
  ["blackjack", {}, ["bet 5", "stand"]],
  ["mind", {}, [..."hthhtthhhtht"]],
  ["wumpus", {}, ["move 1"]],
];

pageTest("a seed gives the game that the program plays, and its record resumes there", async (page, server) => {
  for (const [game, setup, moves] of GAMES) {
    await start(page, game, { ...setup, seed: "4" });
    await play(page, moves);
    const path = join(server.home, `${game}.jsonl`);
    const flags = Object.entries(setup).flatMap(([name, value]) => [`--${name}`, value]);
    native(server, [game, ...flags, "--seed", "4", "--record", path], moves.join("\n"));
    const moved = (record) => record.replaceAll(',"helped":true', "").split("\n").slice(1);
    const saved = await saveRecord(page);
    assert.ok(moved(saved).length > moves.length);
    assert.deepEqual(moved(saved), moved(readFileSync(path, "utf8")));
  }
});

pageTest("a record from the terminal opens, and a damaged one is refused", async (page, server) => {
  const path = join(server.home, "mine.jsonl");
  native(server, ["mind", "--record", path], "h\nt\n");
  const buffer = Buffer.from(readFileSync(path, "utf8").replace('"seat":1', '"seat":0'));
  await page.getByLabel("record of a game").setInputFiles({ name: "bad.jsonl", mimeType: "text/plain", buffer });
  await click(page, "Open");
  assert.match(await page.getByRole("alert").textContent(), /bad.jsonl, line \d: the record is damaged/);
  await page.getByLabel("record of a game").setInputFiles(path);
  await click(page, "Open");
  assert.deepEqual(await picks(page), ["h", "t"]);
}, { refusals: [422] });

pageTest("a game's link starts it afresh, with its seed and its staging", async (page) => {
  await start(page, "slots", { stage: "1,1,1", credits: "77" });
  await play(page, ["spin", "spin"]);
  const [link, first] = [await copyLink(page), await saveRecord(page)];
  assert.equal(link.startsWith("http"), SERVED !== "disk");
  await page.goto("/");
  await page.getByLabel("A link or a code").fill(link);
  await click(page, "Open");
  await click(page, "Start the game");
  await play(page, ["spin", "spin"]);
  assert.match(page.url(), /games\/2/);
  assert.equal(await saveRecord(page), first);
});

pageTest("a result has an address, which elsewhere gives the program's own figures", async (page, server) => {
  await page.goto("/blackjack/counting");
  await page.getByLabel("Strategy").selectOption("basic");
  await page.getByLabel("Rounds to deal").selectOption("10M");
  await page.getByLabel("Share of the shoe dealt").fill("0.8");
  await click(page, "Simulate");
  const score = page.locator(".facts div", { hasText: "SCORE" }).locator("dd").first();
  const figure = await score.textContent();
  const seed = (await page.locator("main").textContent()).match(/[Ss]eed (\d+)/)[1];
  const words = `blackjack ramp --penetration 0.8 --bankroll 20000 --risk 5% --strategy basic --rounds 10M --seed ${seed}`;
  assert.ok(native(server, words.split(" ")).includes(figure), figure);

  const link = await copyLink(page);
  await page.getByRole("link", { name: "Lobby" }).click();
  await page.getByLabel("A link or a code").waitFor();
  await page.goBack();
  assert.equal(await score.textContent(), figure);
  assert.equal(await page.getByLabel("Share of the shoe dealt").inputValue(), "0.8");

  await page.goto(link.slice(link.indexOf("/blackjack")).replace(/result=\d+/, "result=1"));
  await click(page, "Work it out");
  assert.equal(await score.textContent(), figure);
});

const FAULTS = {
  denied: () => Object.defineProperty(window, "indexedDB", { get: () => { throw new Error("denied"); } }),
  full: () => (IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); }),
};

for (const [name, fault] of Object.entries(FAULTS)) {
  pageTest(`play goes on with a warning where storage is ${name}`, async (page) => {
    await page.addInitScript(fault);
    await page.reload();
    await click(page, "Play Mind reader");
    assert.match(await page.getByRole("alert").textContent(), /denied or full/);
    await press(page, "t");
    assert.deepEqual(await picks(page), ["t"]);
  }, { only: "file" });
}

pageTest("a failure inside WebAssembly gives a message and loses no move", async (page) => {
  await start(page, "mind");
  await press(page, "t");
  for (const worker of page.workers()) {
    await worker.evaluate(() => (self.onChange = () => { throw new WebAssembly.RuntimeError("unreachable"); }));
  }
  await press(page, "h");
  assert.match(await page.getByRole("alert").textContent(), /failed inside/);
  await press(page, "t");
  assert.deepEqual(await picks(page), ["t", "t"]);
}, { only: "file" });

pageTest("two tabs that move at once leave a sound record", async (page) => {
  await start(page, "mind", { target: "100" });
  const other = await page.context().newPage();
  await other.goto(page.url());
  await Promise.all([page.keyboard.type("h".repeat(15)), other.keyboard.type("t".repeat(15))]);
  await Promise.all([page, other].map(settled));
  await Promise.all([page.reload(), other.reload()]);
  assert.ok((await picks(page)).length > 0);
  assert.deepEqual(await picks(page), await picks(other));
}, { refusals: [409] });
