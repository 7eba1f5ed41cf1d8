// The one HTML file beside the native program, in one run. It needs `cargo xtask site` and
// `cargo build --release`.

import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { SITE, launch } from "./chromium.js";

const NATIVE = fileURLToPath(new URL("../../../target/release/oddsroom", import.meta.url));
const ROUNDS = 1e9;

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function median(runs, work) {
  const times = [];
  for (let run = 0; run < runs; run += 1) times.push(await work(run));
  return times.sort((a, b) => a - b)[runs >> 1];
}

const native = (words) => timed(() => spawnSync(NATIVE, words.split(" ")));
const show = (what, milliseconds) => console.log(`${what}: ${milliseconds.toFixed(0)} ms`);

const browser = await launch();

/** A page in the lobby, and how long it took to get there. */
async function open(slowdown = 1) {
  const page = await (await browser.newContext()).newPage();
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.goto(String(SITE));
  await page.waitForSelector("#play-slots");
  return [page, await page.evaluate(() => performance.now())];
}

/** How long the page takes to settle after something is done in it. */
function settling(page, selector) {
  return page.evaluate(async (pressed) => {
    const start = performance.now();
    document.querySelector(pressed).click();
    await new Promise((resolve) => {
      const check = () => "busy" in document.body.dataset || resolve();
      new MutationObserver(check).observe(document.body, { attributes: true });
    });
    return performance.now() - start;
  }, selector);
}

/** How long the pages take to answer an address. */
function answering(page, address) {
  return page.evaluate(async (asked) => {
    const start = performance.now();
    await globalThis.oddsroomTransport.ask(asked);
    return performance.now() - start;
  }, address);
}

console.log(`Size: ${(statSync(SITE).size / 1e6).toFixed(2)} MB`);
for (const slowdown of [1, 4]) {
  const lobby = async () => {
    const [page, time] = await open(slowdown);
    return page.context().close().then(() => time);
  };
  show(`The lobby, with the CPU slowed ${slowdown} times`, await median(3, lobby));
}

const [page] = await open();
await settling(page, "#play-mind");
show("A move, stored and shown", await median(21, (run) => settling(page, `[value=${"ht"[run % 2]}]`)));
const hints = [];
for (let seed = 0; seed < 40; seed += 1) {
  const { address } = await page.evaluate(
    (fields) => globalThis.oddsroomTransport.ask("/wumpus", { body: new URLSearchParams(fields) }),
    { seed, rules: seed % 2 ? "yob" : "classic" },
  );
  hints.push(await answering(page, `${address.split("?")[0]}/panels/hint`));
}
show("The slowest first hint of 40 hunts, with its worker's start", Math.max(...hints));

const edge = (run) => answering(page, `/blackjack/odds?rules=${8 - run}D`);
show("The house edge, with its chart and page", await median(3, edge));
show("The house edge, native", await median(3, (run) => native(`blackjack odds --rules ${8 - run}D`)));

await page.goto(`${SITE}#/blackjack/counting`);
await page.getByLabel("Rounds to deal").selectOption("1e9");
await page.getByRole("button", { name: "Simulate" }).click();
const inPage = await timed(() => page.locator(".counting-steps").waitFor({ timeout: 0 }));
const workers = Math.min(8, Math.max(2, (await page.evaluate(() => navigator.hardwareConcurrency)) - 1));
const outside = await native(`blackjack ramp --rounds ${ROUNDS} --threads ${workers}`);
const rate = (milliseconds) => (ROUNDS / workers / milliseconds / 1e3).toFixed(1);
console.log(`Million rounds a second on each of ${workers} threads: ${rate(inPage)}, native ${rate(outside)}`);
await browser.close();
