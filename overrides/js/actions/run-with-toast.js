import { engine } from "../engine/client.js";
import { toast } from "../widgets/toast.js";

/** @import { Receipt } from "../campaign/store.js" */
/** @import { Reply } from "../engine/protocol.js" */

/**
 * Runs a task that needs the engine, and tells the player in a toast how the task went. Only a task
 * that gives a receipt is ever called kept.
 *
 * @param {() => Promise<Reply> | Receipt} task
 * @returns {Promise<boolean>} Whether the task was done.
 */
export async function runWithToast(task) {
  const work = task();
  const endWait = toast.waitForEngine("kept" in work ? work.kept : null);
  try {
    const { refusal, log = [] } = await ("kept" in work ? work.reply : work);
    const isLatest = endWait();
    if (refusal) toast.refuse(refusal.message);
    else if (isLatest || log.length > 0) toast.tell(log.join(" — "));
    return !refusal;
  } catch {
    endWait();
    const cause = engine.state === "ready" ? "não conseguiu fazer isso" : "não carregou";
    toast.refuse(`O rolador de dados ${cause}. Nada mudou.`, () => runWithToast(task));
    return false;
  }
}
