// A worker: the bindings of site/src/lib.rs stand before this. Each message names a method below.

/* global wasm_bindgen */

/** @type {any} */
let pages;
/** @type {[string, Uint8Array | undefined][]} */
let changes = [];
let told = 0;

Object.assign(globalThis, {
  /** @param {number} done */
  onProgress(done) {
    if (Date.now() - told < 100) return;
    told = Date.now();
    postMessage({ news: { done } });
  },
  /** @param {string} shard @param {number} count */
  onShard: (shard, count) => postMessage({ news: { shard, count } }),
  /** @param {string} name @param {Uint8Array} [bytes] */
  onChange: (name, bytes) => changes.push([name, bytes]),
});

/** @type {Record<string, (...values: any[]) => unknown>} */
const methods = {
  open(module) {
    wasm_bindgen.initSync({ module });
    pages = wasm_bindgen.Pages.open();
  },
  answer(files, { address, parts, time, day, seed }) {
    for (const [name, file] of files) pages.restore(name, file?.bytes, file?.time ?? 0);
    const question = new wasm_bindgen.Question(address, Boolean(parts), time, day, seed);
    for (const part of parts ?? []) question.add(...part);
    changes = [];
    return { ...JSON.parse(pages.answer(question)), changes };
  },
};

addEventListener("message", ({ data: [method, ...values] }) => {
  try {
    postMessage({ value: method in methods ? methods[method](...values) : pages[method](...values) });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
});
