// Runs the C++ engine on one request.
import createEngine from "gridstep-engine";

/**
 * Each request gets a new instance, so one that is abandoned half way leaves nothing behind.
 * @param {WebAssembly.Module} compiled
 * @param {(message: any) => unknown} host Answers what src/web asks through `ask_worker`.
 */
export async function runEngine(compiled, host) {
  const engine = await createEngine({
    host: (/** @type {string} */ text) => JSON.stringify(host(JSON.parse(text)) ?? {}, wellFormed),
    instantiateWasm: (/** @type {WebAssembly.Imports} */ imports, /** @type {Function} */ done) =>
      done(new WebAssembly.Instance(compiled, imports)),
  });
  engine._gridstep_serve();
}

/** Half a surrogate pair is no JSON to the engine. @param {string} _key @param {unknown} value */
const wellFormed = (_key, value) => (typeof value === "string" ? value.toWellFormed() : value);
