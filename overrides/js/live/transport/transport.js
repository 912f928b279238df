/** The live table's transport, which is a bundle of its own. See docs/dev/relays.md. */

export { readInvitation, writeInvitation } from "./invitation.js";
export { newSecret } from "./sealing.js";
export { newSigningKey } from "./signing.js";
export { TableConnection } from "./table-connection.js";
