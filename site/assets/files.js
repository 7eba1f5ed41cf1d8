// The store's files, kept in IndexedDB and shared by every tab.

/**
 * @typedef {{ bytes: Uint8Array, time: number, version: string }} StoredFile
 * @typedef {[string, StoredFile | undefined]} Change a file's name, and nothing if it is removed
 */

/** The files as this tab last saw them. @type {Map<string, StoredFile>} */
export const files = new Map();

/** Whether play goes on in memory alone, since storage is denied or full. */
export let isUnsaved = false;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @type {Promise<IDBDatabase> | undefined} */
let database;

function openDatabase() {
  const request = indexedDB.open("oddsroom", 1);
  // Versions stand apart, so that looking for changes reads no contents.
  request.onupgradeneeded = () =>
    ["files", "versions"].forEach((name) => request.result.createObjectStore(name));
  return outcome(request);
}

/**
 * Does some work in one transaction, which other tabs see whole or not at all. Gives nothing if
 * storage fails, now or at any time before.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(contents: IDBObjectStore, versions: IDBObjectStore) => Promise<T>} work
 */
async function transact(mode, work) {
  if (isUnsaved) return undefined;
  try {
    const transaction = (await (database ??= openDatabase())).transaction(["files", "versions"], mode);
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const working = work(transaction.objectStore("files"), transaction.objectStore("versions"));
    return (await Promise.all([working, ended]))[0];
  } catch {
    isUnsaved = true;
    return undefined;
  }
}

/** @param {Change[]} changes */
function apply(changes) {
  for (const [name, file] of changes) {
    if (file) files.set(name, file);
    else files.delete(name);
  }
}

/** Takes in what other tabs have saved. */
export function refresh() {
  return transact("readonly", async (contents, versions) => {
    const saved = new Map(await outcome(versions.getAll()));
    const names = [...new Set([...saved.keys(), ...files.keys()])];
    const stale = names.filter((name) => saved.get(name) !== files.get(name)?.version);
    const read = await Promise.all(stale.map((name) => outcome(contents.get(name))));
    apply(stale.map((name, index) => [name, read[index]]));
  });
}

/**
 * Saves some changes, unless another tab has changed one of those files first. Tells which.
 * @param {Change[]} changes
 */
export async function save(changes) {
  if (changes.length === 0) return true;
  const isSaved = await transact("readwrite", async (contents, versions) => {
    const saved = await Promise.all(changes.map(([name]) => outcome(versions.get(name))));
    if (changes.some(([name], index) => saved[index]?.[1] !== files.get(name)?.version)) return false;
    for (const [name, file] of changes) {
      if (file) {
        contents.put(file, name);
        versions.put([name, file.version], name);
      } else [contents, versions].forEach((store) => store.delete(name));
    }
    return true;
  });
  if (isSaved !== false) apply(changes);
  return isSaved !== false;
}
