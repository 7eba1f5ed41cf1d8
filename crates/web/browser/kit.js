// Starts the built oddsroom and a real Chromium, and checks what every page must hold to.
//
// SERVED says how the pages are reached: `server`, or the one HTML file from `disk` or a `static` host.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";

import axe from "axe-core";

import { SITE, launch } from "./chromium.js";

export const PHONE = { width: 375, height: 667 };
export const DESKTOP = { width: 1366, height: 650 };

export const ODDSROOM =
  process.env.ODDSROOM ?? fileURLToPath(new URL("../../../target/debug/oddsroom", import.meta.url));

export const SERVED = process.env.SERVED ?? "server";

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

/** The one file, from disk or under a path of a host that has nothing else. */
async function host(home) {
  if (SERVED === "disk") return { url: `${SITE}#`, home, stop() {} };
  const path = "/class/7b/oddsroom.html";
  const server = createServer((request, response) => {
    response.statusCode = request.url === path ? 200 : 404;
    response.end(request.url === path ? readFileSync(SITE) : "");
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${path}#`, home, stop };
}

/** Lets a page go to the site's own addresses however it is served, and wait until it is drawn. */
function adapt(page, url) {
  for (const name of ["goto", "reload", "goBack", "goForward"]) {
    const go = page[name].bind(page);
    page[name] = async (address) => {
      await go(address?.startsWith("/") ? url + address : address);
      if (page.url().startsWith(url)) await page.waitForSelector("body:not([data-busy]) main");
    };
  }
}

let browser;

before(async () => {
  browser = await launch();
});

after(() => browser.close());

/**
 * A test with a server, a data folder and a page of its own, which begins in the lobby. It fails
 * on any console error, but for the statuses in `refusals`, and on any request to another host.
 * One that is `only` for the `server` or the `file` is left out otherwise; `context` has more options.
 */
export function pageTest(name, body, { refusals = [], motion = false, only, context: options } = {}) {
  if (only && (only === "server") !== (SERVED === "server")) return;
  test(name, { timeout: 240_000 }, async (t) => {
    const server = await (SERVED === "server" ? serve : host)(mkdtempSync(join(tmpdir(), "oddsroom-")));
    const context = await browser.newContext({
      viewport: DESKTOP,
      reducedMotion: motion ? "no-preference" : "reduce",
      ...options,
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
      const isOurs = request.url().startsWith(server.url.replace(/#$/, ""));
      if (!isOurs && !request.url().startsWith("blob:")) faults.push(request.url());
    });
    context.on("page", (opened) => adapt(opened, server.url));
    const page = await context.newPage();
    await page.goto("/");
    await body(page, server);
    assert.deepEqual(faults, []);
  });
}

/** Waits until every move and panel has been answered. */
export function settled(page) {
  return page.waitForFunction(() => !document.querySelector("[data-busy], [data-held], [aria-busy=true]"));
}

/** Starts a game from the fields of its set-up form, `seed` and `stage` among them. */
export async function start(page, game, form = {}) {
  await page.goto("/");
  await page.evaluate(
    ([action, fields]) => {
      const form = Object.assign(document.createElement("form"), { method: "post", action });
      for (const [name, value] of Object.entries(fields)) {
        form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
      }
      document.querySelector("main").append(form);
      form.requestSubmit();
    },
    [`/${game}`, form],
  );
  await settled(page);
  assert.match(page.url(), /\/games\//, await page.locator("#alerts").textContent());
}

/** Asserts that all of an element is within the window. */
export async function inView(locator) {
  const { y, height } = await locator.boundingBox();
  const window = locator.page().viewportSize().height;
  assert.ok(y >= -1 && y + height <= window + 1, `${locator} is at ${y} to ${y + height} of ${window}`);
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
  // The scan is slow, and the file looks the same wherever it lies.
  if (SERVED === "static") return page.setViewportSize(DESKTOP);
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
