// The files of the tables that workers have built. They are kept outside the workers, so that ending
// one loses nothing, and in the platform's archive if that works. The module checks their checksums.

/** @import { Archive, TableFile } from "./protocol.d.ts" */

/** Beyond this, the oldest files go. */
const MAX_BYTES = 384 * 2 ** 20;
/** Storage that takes longer to open is not waited for. */
const OPEN_MILLISECONDS = 2000;

/**
 * @param {TableFile} file
 * @returns {number}
 */
export function sizeOf(file) {
  return "size" in file ? file.size : file.byteLength;
}

export class Tables {
  /** @type {Map<string, TableFile>} The oldest first. It is replaced, and never changed. */
  files = new Map();
  #archive;
  /** @type {Promise<unknown> | undefined} */
  #opened;

  /** @param {Archive} [archive] */
  constructor(archive) {
    this.#archive = archive;
  }

  /** @returns {Promise<unknown>} Settles when the archive's files are listed, or given up on. */
  async open() {
    if (!this.#archive) return;
    this.#opened ??= Promise.race([
      this.#archive.all().then((stored) => {
        this.files = new Map([...stored, ...this.files]);
      }, ignore),
      new Promise((resolve) => setTimeout(resolve, OPEN_MILLISECONDS)),
    ]);
    return this.#opened;
  }

  /**
   * @param {string} name
   * @param {TableFile} file
   * @returns {void}
   */
  add(name, file) {
    let room = MAX_BYTES - sizeOf(file);
    if (room < 0) return;
    for (const [older, kept] of [...this.files].reverse()) {
      room -= sizeOf(kept);
      if (room < 0) this.remove(older);
    }
    this.files = new Map(this.files).set(name, file);
    this.#archive?.put(name, file).then((stored) => {
      if (this.files.get(name) === file) this.files = new Map(this.files).set(name, stored);
    }, ignore);
  }

  /**
   * @param {string} name
   * @returns {void}
   */
  remove(name) {
    this.files = new Map([...this.files].filter(([other]) => other !== name));
    this.#archive?.delete(name).catch(ignore);
  }
}

/**
 * Storage may be forbidden or full. The files then last as long as the page.
 * @returns {void}
 */
function ignore() {}
