import { engine } from "../engine/client.js";
import { toast } from "../widgets/toast.js";

/** @import { Reply } from "../engine/protocol.js" */

/**
 * Runs a task that needs the engine, and tells the player in a toast how the task went.
 *
 * @param {() => Promise<Reply>} task
 * @returns {Promise<boolean>} Whether the task was done.
 */
export async function runWithToast(task) {
  if (engine.state !== "ready") toast.waiting();
  try {
    const { refusal, log = [] } = await task();
    if (refusal) toast.refuse(refusal.message);
    else toast.tell(log.join(" — "));
    return !refusal;
  } catch {
    toast.refuse("O rolador de dados não carregou. Nada mudou.", () => runWithToast(task));
    return false;
  }
}
