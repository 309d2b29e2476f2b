// Emscripten links this into the engine. src/web/serve.cpp calls it.
/* global addToLibrary, Module, UTF8ToString, stringToNewUTF8 */
addToLibrary({
  gridstep_host__deps: ["$UTF8ToString", "$stringToNewUTF8"],
  gridstep_host: (/** @type {number} */ message) =>
    stringToNewUTF8(Module.host(UTF8ToString(message))),
});
