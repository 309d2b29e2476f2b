// Emscripten links this into the engine. src/browser/serve.cpp calls it.
/* global addToLibrary, Module, UTF8ToString, stringToNewUTF8 */
addToLibrary({
  gridstep_host__deps: ["$UTF8ToString", "$stringToNewUTF8"],
  // Emscripten reads the function's text, and a comment among its parameters would hide it.
  /** @param {number} message */
  gridstep_host: (message) => stringToNewUTF8(Module.host(UTF8ToString(message))),
});
