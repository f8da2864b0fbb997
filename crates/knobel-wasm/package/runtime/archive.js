// Table files in IndexedDB. It hands out a stored file without reading it, and a worker can read
// that synchronously, which is what a search in WebAssembly needs.

/** @import { Archive } from "./protocol.d.ts" */

const DATABASE = "knobel";
const STORE = "tables";

/**
 * One transaction, on a connection of its own: browsers close those that they find idle.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} work
 * @returns {Promise<T>}
 */
function transact(mode, work) {
  /** @type {Promise<IDBDatabase>} */
  const opened = new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  return opened.then((database) =>
    new Promise((resolve, reject) => {
      const transaction = database.transaction(STORE, mode);
      const request = work(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    }).finally(() => database.close()),
  );
}

/** @type {Archive} */
export const archive = {
  async all() {
    const files = (await transact("readonly", (store) => store.getAll())).filter((it) => it instanceof File);
    return files.sort((one, other) => one.lastModified - other.lastModified).map((it) => [it.name, it]);
  },
  async put(name, file) {
    await transact("readwrite", (store) => store.put(new File([/** @type {Blob} */ (file)], name), name));
    return (await transact("readonly", (store) => store.get(name))) ?? file;
  },
  delete: (name) => transact("readwrite", (store) => store.delete(name)),
};
