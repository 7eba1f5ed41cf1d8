// Stands in for the server. A page's address is kept after the # of this file's own.

import { Engine } from "./engine.js";
import { files, isUnsaved, refresh, save } from "./files.js";
import { runJob } from "./job.js";
import { askPanel, followPage, isPanel } from "./panels.js";

const UNSAVED =
  "This browser's storage is denied or full. Play goes on, but a reload loses it: use Save record.";
const SEEDS = 10n ** 12n;
const DAY_SECONDS = 86_400;

let engine = new Engine();
/** The end of the line of questions. @type {Promise<unknown>} */
let line = Promise.resolve();
let hasWarned = false;

/**
 * @param {string} address
 * @param {unknown} [body]
 * @returns {Promise<import("./engine.js").Question>}
 */
async function questionOf(address, body) {
  /** @param {[string, string | File]} part @returns {Promise<[string, string | undefined, Uint8Array]>} */
  const read = async ([field, value]) =>
    typeof value === "string"
      ? [field, undefined, new TextEncoder().encode(value)]
      : [field, value.name, new Uint8Array(await value.arrayBuffer())];
  const isForm = body instanceof FormData || body instanceof URLSearchParams;
  const parts = isForm ? await Promise.all([...body].map(read)) : undefined;
  const time = Math.floor(Date.now() / 1000);
  const day = Math.floor((time - 60 * new Date().getTimezoneOffset()) / DAY_SECONDS);
  const seed = Number(crypto.getRandomValues(new BigUint64Array(1))[0] % SEEDS);
  return { address, parts, time, day, seed };
}

/**
 * Answers from the files as all tabs have left them, and saves what changed before it is shown.
 * @param {import("./engine.js").Question} question
 * @returns {Promise<import("./engine.js").Reply>}
 */
async function answer(question) {
  await refresh();
  if (engine.isClosed) engine = new Engine();
  const before = new Map(files);
  const reply = await engine.ask(question);
  if (!(await save(reply.changes))) return answer(question);
  followPage(question, before);
  if (reply.task) runJob(engine, question, reply.task);
  return reply;
}

/**
 * @param {string} address
 * @param {RequestInit} [request]
 * @returns {Promise<{ status: number, address: string, text: string }>}
 */
async function ask(address, request) {
  const question = await questionOf(address, request?.body);
  const replied = isPanel(address) ? askPanel(question, request?.signal) : line.then(() => answer(question));
  if (!isPanel(address)) line = replied.catch(() => {});
  const { status, location, text } = await replied;
  if (location) return ask(location);
  // Users' text has its quotation marks escaped, so only real links are changed.
  let page = text.replaceAll(' href="/', ' href="#/');
  if (isUnsaved && !hasWarned && address.includes("/games/")) {
    page = page.replace(/<div[^>]* id="alerts"[^>]*>/, (alerts) => {
      hasWarned = true;
      return `${alerts}<p>${UNSAVED}</p>`;
    });
  }
  return { status, address, text: page };
}

async function open() {
  const [style, script] = await Promise.all(["css", "js"].map((kind) => ask(`/oddsroom.${kind}`)));
  document.head.append(Object.assign(document.createElement("style"), { textContent: style.text }));
  const oddsroomTransport = {
    ask,
    here: () => (location.hash.startsWith("#/") ? location.hash.slice(1) : "/"),
    /** @param {string} address */
    href: (address) => `#${address}`,
    /** A link to a file on disk would be one person's path, so the address alone is the code. @param {string} address */
    share: (address) => (location.protocol === "file:" ? address : new URL(`#${address}`, location.href).href),
    trouble: "Something failed inside oddsroom. Every move that you saw is saved: try again, or reload.",
  };
  Object.assign(globalThis, { oddsroomTransport });
  document.head.append(Object.assign(document.createElement("script"), { type: "module", text: script.text }));
}

open().catch(() => {
  document.getElementById("opening")?.replaceChildren(
    "oddsroom cannot start in this browser. It needs one from 2023 or later, with WebAssembly on.",
  );
});
