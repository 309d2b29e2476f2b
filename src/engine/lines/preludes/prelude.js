// Goes before a copy of a JavaScript solution. weave.hpp says what each function is for.
/* exported gridstep_edit, gridstep_switched, gridstep_reach, gridstep_count, gridstep_again */
// The solution may give any global name to something of its own, and a module has no `require`.
const gridstep_files = globalThis.Reflect.get(globalThis, "gridstepFiles") ?? require("fs");
const [gridstep_fuel, gridstep_edit, ...gridstep_sites] = gridstep_files
  .readFileSync("/proc/self/fd/5", "latin1")
  .split(" ")
  .map(globalThis.Number);
/** @type {Map<number, number>} */
const gridstep_passes = new globalThis.Map();
let gridstep_used = 0;

/** @param {number} site */
function gridstep_switched(site) {
  return gridstep_sites.includes(site);
}

function gridstep_burn() {
  if (++gridstep_used >= gridstep_fuel) globalThis.process.exit(1);
}

/** @param {number} statement */
function gridstep_reach(statement) {
  if (!gridstep_passes.has(statement)) gridstep_files.writeSync(2, `\x01r${statement} 0\n`);
  gridstep_passes.set(statement, 0);
}

/** @param {number} statement */
function gridstep_count(statement) {
  const runs = (gridstep_passes.get(statement) ?? 0) + 1;
  gridstep_passes.set(statement, runs);
  if ((runs & (runs - 1)) === 0 || runs === 3)
    gridstep_files.writeSync(2, `\x01c${statement} ${runs}\n`);
}

/** @param {number} statement */
function gridstep_again(statement) {
  const passes = (gridstep_passes.get(statement) ?? 0) + 1;
  gridstep_passes.set(statement, passes);
  gridstep_burn();
  if ((gridstep_used & (gridstep_used - 1)) === 0)
    gridstep_files.writeSync(2, `\x01f0 ${gridstep_used}\n`);
  if (passes >= 256 && (passes & (passes - 1)) === 0)
    gridstep_files.writeSync(2, `\x01p${statement} ${passes}\n`);
}
