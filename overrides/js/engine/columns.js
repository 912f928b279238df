/**
 * Makes .pyc files from bytecode that travelled in columns. Their layout is described by
 * the code that writes them, `build_scripts/engine/columns.py`.
 */

import { zipOf } from "./zip.js";

const HEADER_SIZE = 16;
const END = 0xff;
const [CODE, SLICE, BYTES, TUPLE, FROZENSET, AS_IT_IS, SAME_NAME] = new TextEncoder().encode(
  'c:s(>="',
);

/** One column, which is read from start to end. */
class Column {
  at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  byte() {
    if (this.at >= this.bytes.length) throw new Error("The bytecode is cut short");
    return this.bytes[this.at++];
  }

  /** @param {number} mark The byte to step over, if it comes next. */
  skips(mark) {
    const isNext = this.bytes[this.at] === mark;
    if (isNext) this.at++;
    return isNext;
  }

  /** @param {number} size */
  take(size) {
    this.at += size;
    return this.bytes.subarray(this.at - size, this.at);
  }

  text() {
    const text = this.take(this.bytes.indexOf(END, this.at) - this.at);
    this.at++;
    return text;
  }

  size() {
    let sum = 0;
    while (this.skips(END)) sum += END;
    return sum + this.byte();
  }
}

/** Bytes that are written one after another, in a buffer that starts as zeros. */
class Output {
  at = 0;

  /** @param {number} capacity */
  constructor(capacity) {
    this.bytes = new Uint8Array(capacity);
    this.view = new DataView(this.bytes.buffer);
  }

  /** @param {number} byte */
  byte(byte) {
    this.view.setUint8(this.at++, byte);
  }

  /** @param {Uint8Array} bytes */
  append(bytes) {
    this.bytes.set(bytes, this.at);
    this.at += bytes.length;
  }

  /** @param {number} size The size of a gap to leave, whose place is the result. */
  gap(size) {
    this.at += size;
    return this.at - size;
  }

  /** @param {number} place @param {number} number */
  setNumber(place, number) {
    this.view.setUint32(place, number, true);
  }

  /** @param {number} kind @param {Uint8Array} body */
  sized(kind, body) {
    this.byte(kind);
    this.setNumber(this.gap(4), body.length);
    this.append(body);
  }
}

/** Writes the values of the columns in Python's `marshal` format. */
class Marshaller {
  /** @param {Uint8Array} packed @param {Output} out */
  constructor(packed, out) {
    const whole = new Column(packed);
    const sizes = new DataView(packed.buffer, packed.byteOffset);
    const next = () => {
      const size = sizes.getUint32(whole.at, true);
      return new Column(whole.take(4 + size).subarray(4));
    };
    this.caches = next().bytes;
    this.words = next();
    this.numbers = next();
    this.sizes = next();
    this.code = next();
    this.tables = next();
    this.out = out;
  }

  value() {
    const { words, out } = this;
    const kind = words.byte();
    if (kind === CODE) this.#codeObject();
    else if (kind === AS_IT_IS) out.append(words.take(words.size()));
    else if (kind === TUPLE || kind === FROZENSET) this.#collection(kind);
    else if (kind === SLICE) {
      out.byte(kind);
      this.#values(3);
    } else out.sized(kind, words.text());
  }

  /** @param {number} count */
  #values(count) {
    for (let done = 0; done < count; done++) this.value();
  }

  /** @param {number} kind */
  #collection(kind) {
    this.out.byte(kind);
    const place = this.out.gap(4);
    let count = 0;
    for (; !this.words.skips(END); count++) this.value();
    this.out.setNumber(place, count);
  }

  #codeObject() {
    const { words, numbers, out } = this;
    const [counts, firstLine] = [numbers.take(20), numbers.take(4)];
    out.byte(CODE);
    out.append(counts);
    this.#instructions();
    // The constants, the names and the variables; the variables' kinds; the file.
    this.#values(3);
    this.#table();
    this.value();
    const nameStart = out.at;
    this.value();
    if (words.skips(SAME_NAME)) out.append(out.bytes.subarray(nameStart, out.at));
    else this.value();
    out.append(firstLine);
    // The lines, and the exception handlers.
    this.#table();
    this.#table();
  }

  #instructions() {
    const { code, out } = this;
    out.byte(BYTES);
    const place = out.gap(4);
    for (let opcode = code.byte(); opcode !== 0; opcode = code.byte()) {
      out.byte(opcode);
      out.byte(code.byte());
      out.gap(2 * this.caches[opcode]);
    }
    out.setNumber(place, out.at - place - 4);
  }

  #table() {
    this.out.sized(BYTES, this.tables.take(this.sizes.size()));
  }
}

/**
 * @param {Uint8Array} packed
 * @returns {[path: Uint8Array, pyc: Uint8Array<ArrayBuffer>][]}
 */
function filesInColumns(packed) {
  // The caches and the sizes make the files less than twice as large. Running out of room throws.
  const out = new Output(4 * packed.length);
  const marshaller = new Marshaller(packed, out);
  const { words, numbers } = marshaller;
  /** @type {[Uint8Array, Uint8Array<ArrayBuffer>][]} */
  const files = [];
  while (words.at < words.bytes.length) {
    const [path, start] = [words.text(), out.at];
    out.append(numbers.take(HEADER_SIZE));
    marshaller.value();
    files.push([path, out.bytes.subarray(start, out.at)]);
  }
  return files;
}

/** @param {Blob} sent Columns, or the zip itself if the build could not read its bytecode. */
export async function columnsToZip(sent) {
  if ((await sent.slice(0, 2).text()) === "PK") return sent;
  return zipOf(filesInColumns(new Uint8Array(await sent.arrayBuffer())));
}
