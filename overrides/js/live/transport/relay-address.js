/** Which relays a table may name. build_scripts/generator/relays.py has the same rules. */

const MAX_RELAYS = 8;
const MAX_ADDRESS_LENGTH = 80;
const MAX_PORT = 65535;
const ADDRESS =
  /^(?:wss:\/\/[a-zA-Z\d](?:[a-zA-Z\d.-]*[a-zA-Z\d])?|ws:\/\/(?:127\.0\.0\.1|localhost|\[::1\]))(?::(\d{1,5}))?(?:\/[\w.~/-]*)?$/;

/** @param {string} address */
export function isRelayAddress(address) {
  const match = address.length <= MAX_ADDRESS_LENGTH ? ADDRESS.exec(address) : null;
  return match !== null && Number(match[1] ?? 0) <= MAX_PORT;
}

/** @param {string[]} relays */
export const isRelayList = (relays) =>
  relays.length > 0 && relays.length <= MAX_RELAYS && relays.every(isRelayAddress);
