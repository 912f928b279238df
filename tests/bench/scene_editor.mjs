// Times a scene's editor in Pyodide: `node tests/bench/scene_editor.mjs`.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const root = new URL("../../", import.meta.url);
const written = (page, word) =>
  [...readFileSync(new URL(page, root), "utf8").matchAll(`\`(${word}: [^\`]+)\``)].map(([, line]) =>
    line.replaceAll("\n", " "),
  );

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/checkout", fileURLToPath(root));
const handle = pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path.insert(0, "/checkout")
from rollerlib.api import handle_json
handle_json
`);

let save;
function apply(command, panels = []) {
  const start = process.cpuUsage();
  const reply = JSON.parse(handle(JSON.stringify({ op: "apply", save, command, panels })));
  if (reply.refusal) throw new Error(reply.refusal.message);
  save = reply.save;
  const { user, system } = process.cpuUsage(start);
  return Math.round((user + system) / 1000);
}
const report = (name, time) => process.stdout.write(`${name}: ${time} ms of process time\n`);

for (const value of written("docs/sw/herois.md", "herói").slice(0, 4))
  apply({ do: "sw.add_pasted", value });
apply({ do: "scene.create", game: "sw", value: "" });
const scene = save.campaign.seat.sw.scenes[0].id;
const foes = written("docs/sw/bestiario.md", "inimigo");
const add = (value, panels) => apply({ do: "sw.add_written_foes_to_scene", scene, value }, panels);
const note = (value, panels) => apply({ do: "scene.write_note", scene, value }, panels);
for (const value of [`4 ${foes[0]}`, `2 ${foes[6]}`, foes[10]]) add(value);

report("A tap with the editor closed", note("a"));
report("Opening the editor: 4 heroes, 3 kinds of foe", note("b", ["sw.cena"]));
report("A tap in it", note("c", ["sw.cena"]));
report("Adding a fourth kind", add(foes[3], ["sw.cena"]));
