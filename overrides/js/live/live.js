/** The entry point of the live table's script, which `loader.js` fetches. */

import { showLiveStatusInHeader } from "./header-status.js";
import { liveTable } from "./live-table.js";
import { LivePage } from "./page.js";

export { liveNotice } from "./notices.js";
export { liveTable };

showLiveStatusInHeader();
liveTable.start();
customElements.define("rv-live", LivePage);
