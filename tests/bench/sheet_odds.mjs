// Times the roll sheet's own requests in Pyodide: `node tests/bench/sheet_odds.mjs`.
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const ATTACK = "sw: ataque d8 proteção 5 dano d8+d6 resistência 8 vontade d8";
const RUNS = 9;

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/checkout", fileURLToPath(new URL("../..", import.meta.url)));
const handle = pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path.insert(0, "/checkout")
from rollerlib.api import handle_json
handle_json
`);
const ask = (op, text, more) => JSON.parse(handle(JSON.stringify({ op, text, ...more })));
const { save } = ask("apply", "", { command: { do: "sw.start_example_fight" } });

const { blocks } = ask("form", ATTACK).form;
const { options } = blocks.find((block) => block.type === "shortlist");
const ranked = options.flatMap((option) => option.ranked_by ?? []);
const QUESTIONS = {
  "The attack's odds": () => ask("odds", ATTACK),
  [`Ranking its ${ranked.length} manobras`]: () => ranked.map(({ text }) => ask("odds", text)),
  "The attack form in the example fight": () => ask("form", "sw: ataque", { save }),
  "Refusing 100d6": () => ask("odds", "100d6"),
};
for (const [name, question] of Object.entries(QUESTIONS)) {
  const times = Array.from({ length: RUNS }, () => {
    const start = process.cpuUsage();
    question();
    const { user, system } = process.cpuUsage(start);
    return Math.round((user + system) / 1000);
  });
  const median = times.sort((a, b) => a - b)[(RUNS - 1) / 2];
  process.stdout.write(`${name}: ${median} ms of process time\n`);
}
