#pragma once

namespace gridstep {

/// A keeper is this program again, started inside the sandbox, where it runs jobs from the socket
/// on its standard input. One sandbox thus serves all of a solution's cases, and their peak memory
/// does not include a large parent's. When the socket closes, it kills all that it started.
int keeper_main();

}  // namespace gridstep
