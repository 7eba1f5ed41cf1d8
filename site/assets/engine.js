// A worker that runs the pages, over its own copy of the files.

import { files } from "./files.js";

/**
 * A request with all that the pages cannot find out, so that any worker answers it alike.
 * @typedef {object} Question
 * @property {string} address
 * @property {[string, string | undefined, Uint8Array][]} [parts] a posted form
 * @property {number} time
 * @property {number} day
 * @property {number} seed
 *
 * @typedef {object} Reply
 * @property {number} status
 * @property {string | null} location
 * @property {string} text
 * @property {{ id: number, isSimulation: boolean } | null} task
 * @property {import("./files.js").Change[]} changes
 */

/** @param {string} id */
const embedded = (id) => document.getElementById(id)?.textContent ?? "";

async function compile() {
  const text = atob(embedded("wasm"));
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index += 1) packed[index] = text.charCodeAt(index);
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

const compiled = compile();
const workerUrl = URL.createObjectURL(new Blob([embedded("worker")], { type: "text/javascript" }));

export class Engine {
  /** Whether it has failed or been closed, and answers no more. */
  isClosed = false;
  /** Hears progress and shards. @type {(news: { done?: number, shard?: string, count?: number }) => void} */
  onNews = () => {};
  #worker = new Worker(workerUrl);
  /** The calls that await an answer, in order. @type {{ resolve: Function, reject: Function }[]} */
  #calls = [];
  /** The version of each file that it has. @type {Map<string, string | undefined>} */
  #versions = new Map();
  #opened = compiled.then((module) => this.#post(["open", module]));

  constructor() {
    this.#opened.catch(() => this.close());
    this.#worker.onerror = () => this.close();
    this.#worker.onmessage = ({ data: { news, value, failure } }) => {
      if (news) this.onNews(news);
      else if (failure) this.close(failure);
      else this.#calls.shift()?.resolve(value);
    };
  }

  /**
   * Calls a method of the worker.
   * @param {...unknown} call
   * @returns {Promise<any>}
   */
  async call(...call) {
    await this.#opened;
    return this.#post(call);
  }

  /**
   * Brings its files up to date, and has it answer.
   * @param {Question} question
   * @param {Map<string, import("./files.js").StoredFile>} [state] the files to answer from
   * @returns {Promise<Reply>}
   */
  async ask(question, state = files) {
    const names = [...new Set([...state.keys(), ...this.#versions.keys()])];
    const stale = names.filter((name) => state.get(name)?.version !== this.#versions.get(name));
    stale.forEach((name) => this.#versions.set(name, state.get(name)?.version));
    const reply = await this.call("answer", stale.map((name) => [name, state.get(name)]), question);
    // Workers that answer one question give a file the same contents, and so the same version.
    const version = `${question.seed} ${question.address}`;
    /** @type {[string, Uint8Array | undefined][]} */
    const changed = reply.changes;
    changed.forEach(([name, bytes]) => this.#versions.set(name, bytes && version));
    const changes = changed.map(([name, bytes]) => [name, bytes && { bytes, time: question.time, version }]);
    return { ...reply, changes };
  }

  /** Ends it, in the middle of any work. @param {string} [cause] */
  close(cause = "closed") {
    this.isClosed = true;
    this.#worker.terminate();
    this.#calls.splice(0).forEach(({ reject }) => reject(new Error(cause)));
  }

  /** @param {unknown[]} call */
  #post(call) {
    return new Promise((resolve, reject) => {
      if (this.isClosed) return reject(new Error("closed"));
      this.#calls.push({ resolve, reject });
      this.#worker.postMessage(call);
    });
  }
}
