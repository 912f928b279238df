/** Writes as much of a zip as Python's importer reads: no compression, dates or checksums. */

/**
 * One of the format's records.
 *
 * @param {number} size
 * @param {Record<number, number>} fields Numbers of four bytes by place, in rising order. A field of
 *   two bytes is followed by one that is zero, or that is written after it.
 */
function record(size, fields) {
  const view = new DataView(new ArrayBuffer(size));
  for (const [place, number] of Object.entries(fields)) view.setUint32(Number(place), number, true);
  return view.buffer;
}

/** @param {[path: Uint8Array, content: Uint8Array][]} files */
export function zipOf(files) {
  /** @type {any[][]} */
  const [entries, directory] = [[], []];
  let [start, directorySize] = [0, 0];
  for (const [path, content] of files) {
    const size = content.length;
    const local = record(30, { 0: 0x04034b50, 18: size, 22: size, 26: path.length });
    const listed = record(46, { 0: 0x02014b50, 20: size, 24: size, 28: path.length, 42: start });
    entries.push(local, path, content);
    directory.push(listed, path);
    start += local.byteLength + path.length + size;
    directorySize += listed.byteLength + path.length;
  }
  const count = files.length;
  const end = record(22, { 0: 0x06054b50, 8: count, 10: count, 12: directorySize, 16: start });
  return new Blob([...entries, ...directory, end]);
}
