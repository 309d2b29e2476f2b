// The engine's only way out of WebAssembly. web/engine/engine.js has the other side.
#pragma once

#include "engine/model/json.hpp"

namespace gridstep::browser {

/// Hands a message to the worker, and gives its reply.
Json ask_worker(const Json& message);

inline Json in_both(const Message& text) {
  return {{"en", text.in(Lang::en)}, {"ko", text.in(Lang::ko)}};
}

}  // namespace gridstep::browser
