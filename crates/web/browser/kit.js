// Starts the built oddsroom and a real Chromium, and checks what every page must hold to.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1440, height: 900 };

export const ODDSROOM =
  process.env.ODDSROOM ?? fileURLToPath(new URL("../../../target/debug/oddsroom", import.meta.url));

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const paths = folders.flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  );
  return process.env.CHROMIUM ?? paths.find((path) => existsSync(path));
}

/** Starts a server. Giving the port and home of a stopped one restarts it. */
export async function serve(home, port = 0) {
  const child = spawn(ODDSROOM, ["web", "--port", String(port), "--no-open"], {
    env: { ...process.env, ODDSROOM_HOME: home },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [line] = await once(createInterface(child.stdout), "line");
  const url = new URL(line.match(/http:\S+/)[0]);
  const stop = () => (child.kill("SIGKILL") ? once(child, "exit") : null);
  return { url: url.origin, port: url.port, home, stop };
}

let browser;

before(async () => {
  browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
  });
});

after(() => browser.close());

/**
 * A test with a server, a data folder and a page of its own, which begins in the lobby. It fails
 * on any console error, but for the statuses in `refusals`, and on any request to another host.
 */
export function pageTest(name, body, { refusals = [], motion = false } = {}) {
  test(name, async (t) => {
    const server = await serve(mkdtempSync(join(tmpdir(), "oddsroom-")));
    const context = await browser.newContext({
      baseURL: server.url,
      viewport: DESKTOP,
      reducedMotion: motion ? "no-preference" : "reduce",
    });
    t.after(async () => {
      await context.close();
      await server.stop();
      rmSync(server.home, { recursive: true });
    });
    const faults = [];
    const isExpected = (text) => refusals.some((status) => text.includes(`status of ${status}`));
    context.setDefaultTimeout(60_000);
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (message) => {
      if (message.type() === "error" && !isExpected(message.text())) faults.push(message.text());
    });
    context.on("request", (request) => {
      if (!request.url().startsWith(server.url)) faults.push(request.url());
    });
    const page = await context.newPage();
    await page.goto("/");
    await body(page, server);
    assert.deepEqual(faults, []);
  });
}

/** Waits until every move and panel has been answered. */
export function settled(page) {
  return page.waitForFunction(() => !document.querySelector("[data-busy], [aria-busy=true]"));
}

/** Starts a game from the fields of its set-up form, `seed` and `stage` among them. */
export async function start(page, game, form = {}) {
  const response = await page.request.post(`/${game}`, { form, maxRedirects: 0 });
  assert.equal(response.status(), 303, await response.text());
  await page.goto(response.headers().location);
  await settled(page);
}

/** Clicks the button with this name, and waits for the answer. */
export async function click(page, name) {
  await page.getByRole("button", { name }).click();
  await settled(page);
}

/** Presses a key, and waits for the answer. */
export async function press(page, key) {
  await page.keyboard.press(key);
  await settled(page);
}

/**
 * Scans the page for accessibility faults and sideways scrolling, at a phone's width and a
 * desktop's. With SCREENSHOTS set to a folder, it also leaves a picture of each there.
 */
export async function inspect(page, name) {
  await settled(page);
  await page.evaluate(axe.source);
  for (const size of [PHONE, DESKTOP]) {
    await page.setViewportSize(size);
    if (process.env.SCREENSHOTS) {
      const path = join(process.env.SCREENSHOTS, `${name}-${size.width}.png`);
      await page.screenshot({ path, fullPage: true });
    }
    const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
    const faults = violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`);
    assert.deepEqual(faults, []);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    assert.ok(width <= size.width, `${name} is ${width} wide in a window of ${size.width}`);
  }
}
