// The slow parts of a page, each on a worker of its own, so that no move waits for one.

import { Engine } from "./engine.js";
import { files } from "./files.js";

/**
 * A panel's worker, with the end of the line of questions that it has.
 * @type {Map<string, { engine: Engine, line: Promise<unknown> }>}
 */
const workers = new Map();

/** The page whose panels those are. */
let owner = "";

/** @param {string} address */
export const isPanel = (address) => /^\/saved$|^[^?]*\/panels\//.test(address);

/**
 * @param {{ engine: Engine, line: Promise<unknown> }} worker
 * @param {import("./engine.js").Question} question
 * @param {Map<string, import("./files.js").StoredFile>} state
 * @param {AbortSignal | null} [signal]
 */
function askInTurn(worker, question, state, signal) {
  const reply = worker.line.then(() => {
    signal?.throwIfAborted();
    return worker.engine.ask(question, state);
  });
  worker.line = reply.catch(() => {});
  return reply;
}

/**
 * @param {import("./engine.js").Question} question
 * @param {AbortSignal | null} [signal]
 */
export function askPanel(question, signal) {
  const path = question.address.split("?")[0];
  let worker = workers.get(path);
  if (!worker || worker.engine.isClosed) worker = { engine: new Engine(), line: Promise.resolve() };
  workers.set(path, worker);
  return askInTurn(worker, question, new Map(files), signal);
}

/**
 * Tells the panels' workers of a page that was answered. They make a move too, which saves reading
 * the whole record again, and are ended when the page is another.
 * @param {import("./engine.js").Question} question
 * @param {Map<string, import("./files.js").StoredFile>} before the files that it was answered from
 */
export function followPage(question, before) {
  const path = question.address.split("?")[0];
  if (/^\/jobs\/|\/(link|record)$/.test(path)) return;
  for (const worker of workers.values()) {
    if (path !== owner) worker.engine.close();
    else if (question.parts) askInTurn(worker, question, before).catch(() => {});
  }
  if (path !== owner) workers.clear();
  owner = path;
}
