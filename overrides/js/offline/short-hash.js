/**
 * The first 16 hexadecimal digits of a file's SHA-256, as build_scripts/offline/file_list.py writes
 * them.
 *
 * @param {ArrayBuffer} body
 */
export async function shortHash(body) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", body), 0, 8);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
