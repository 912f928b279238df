/**
 * A snapshot is the interpreter's memory, most of which is zeros. Only the other pages are stored,
 * and only they are restored, so the system never has to find room for the rest.
 *
 * A packed snapshot is three counts, the number of each page, the pages, and Pyodide's own header.
 */

/** @typedef {{ HEAP8: Int8Array, growMemory: (bytes: number) => void }} Module Emscripten's. */

const PAGE = 4096;
const COUNTS = 3;

/** @param {ArrayBufferLike} buffer @param {number} start */
function isBlankPage(buffer, start) {
  const words = new Int32Array(buffer, start, PAGE / Int32Array.BYTES_PER_ELEMENT);
  for (let at = 0; at < words.length; at++) if (words[at] !== 0) return false;
  return true;
}

/**
 * @param {Uint8Array<ArrayBuffer>} whole Pyodide's snapshot, which is a header and then the memory.
 * @param {number} memorySize
 */
export function packSnapshot(whole, memorySize) {
  const headerSize = whole.length - memorySize;
  const startOf = (/** @type {number} */ page) => headerSize + page * PAGE;
  const allPages = Array.from({ length: memorySize / PAGE }, (_, page) => page);
  const used = allPages.filter((page) => !isBlankPage(whole.buffer, startOf(page)));
  return new Blob([
    new Uint32Array([memorySize, headerSize, used.length, ...used]),
    ...used.map((page) => whole.subarray(startOf(page), startOf(page + 1))),
    whole.subarray(0, headerSize),
  ]);
}

/** @param {ArrayBuffer} packed The result is, for Pyodide, a snapshot with no memory to copy. */
export function headerOf(packed) {
  const [, headerSize] = new Uint32Array(packed, 0, COUNTS);
  return packed.slice(-headerSize);
}

/**
 * @param {ArrayBuffer} packed
 * @param {Module} module A module in which no Python has run.
 */
export function restoreMemory(packed, module) {
  const [memorySize, , count] = new Uint32Array(packed, 0, COUNTS);
  const used = new Uint32Array(packed, COUNTS * Uint32Array.BYTES_PER_ELEMENT, count);
  if (memorySize > module.HEAP8.length) module.growMemory(memorySize);
  const memory = module.HEAP8;
  const isUsed = new Set(used);
  for (let page = 0; page < memorySize / PAGE; page++) {
    // Reading a page takes no room, but writing even a zero to it does.
    if (isUsed.has(page) || isBlankPage(memory.buffer, page * PAGE)) continue;
    memory.fill(0, page * PAGE, (page + 1) * PAGE);
  }
  const first = used.byteOffset + used.byteLength;
  for (const [at, page] of used.entries()) {
    memory.set(new Int8Array(packed, first + at * PAGE, PAGE), page * PAGE);
  }
}
