"""Runs a Python solution.

Usage: harness.py once|serve|hurry bytes|text SOURCE [SEED | FUNCTION INTEGERS ROW_WIDTH]

"serve" forks for each case, so no case sees what another did, unless the source cannot leave a
trace. It imports little, since every fork copies what is loaded. "hurry" does without the fork
wherever it can, for runs that give no verdict. protocol.hpp describes descriptors 3 and 4.
"""

import atexit
import gc
import os
import sys
from types import CodeType, ModuleType

from stateless import is_stateless

COMMANDS, REPLIES = 3, 4
SOURCE_FAULT = 65
# These hold no state of a case, so they are imported once for all.
SHARED = """array bisect collections copy dataclasses decimal enum fractions functools heapq
itertools math numpy operator pprint queue random re statistics string typing"""


def read_source(path: str, is_text: bool) -> "str | bytes":
    """A source that gridstep has decoded is compiled as text, which no "coding" line affects."""
    with open(path, "rb") as file:
        return file.read().decode() if is_text else file.read()


def load(source: "str | bytes", path: str) -> CodeType:
    try:
        code: CodeType = compile(source, path, "exec")
        return code
    except (SyntaxError, ValueError) as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(SOURCE_FAULT)


def execute(code: CodeType, name: str) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = code.co_filename
    try:
        exec(code, vars(module))
    except SystemExit:
        if name == "__main__":
            raise
    return module


def call(code: CodeType, function: str, integers: int, width: int) -> None:
    """The judge takes only what the function returns, so all that it prints is dropped."""
    numbers = list(map(int, os.pread(0, os.fstat(0).st_size, 0).split()))
    table = [numbers[at : at + width] for at in range(integers + 1, len(numbers), width)]
    answer = os.dup(1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    result = getattr(execute(code, "solution"), function)(*numbers[:integers], table)
    os.write(answer, f"{result}\n".encode())


def run(code: CodeType, signature: "list[str]") -> int:
    """Gives the exit status."""
    try:
        if signature:
            call(code, signature[0], int(signature[1]), int(signature[2]))
        else:
            execute(code, "__main__")
    except SystemExit as stop:
        if stop.code is None or isinstance(stop.code, int):
            return (stop.code or 0) & 255
        print(stop.code, file=sys.stderr)
        return 1
    except BaseException as error:
        sys.excepthook(type(error), error, error.__traceback__)
        return 1
    return 0


def flush_streams() -> None:
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        if stream and not stream.closed:
            stream.flush()


def finish(status: int) -> None:
    """Does what the interpreter does at its end, but for freeing memory."""
    try:
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        flush_streams()
    finally:
        os._exit(status)


def run_forked(code: CodeType, signature: "list[str]") -> int:
    child = os.fork()
    if child == 0:
        os.close(COMMANDS)
        os.close(REPLIES)
        finish(run(code, signature))
    status = os.waitpid(child, 0)[1]
    return -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)


def run_here(code: CodeType, signature: "list[str]") -> int:
    """For a stateless source, with new streams, since it may close them or leave input in them."""
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        first = getattr(sys, f"__{name}__")
        buffering = 1 if first.line_buffering else -1
        stream = open(number, first.mode, buffering, first.encoding, first.errors, "\n", False)
        setattr(sys, name, stream)
    deepest = sys.getrecursionlimit()
    status = run(code, signature)
    sys.setrecursionlimit(deepest)
    sys.modules["__main__"] = ModuleType("__main__")
    gc.collect()  # What its objects do at their end belongs to this case.
    flush_streams()
    return status


def import_shared(code: CodeType) -> None:
    for name in code.co_names:
        if name.partition(".")[0] in SHARED.split():
            try:
                __import__(name)
            except ImportError:
                pass  # Each case will say so, at the solution's own line.


def print_no_trace(*_exception: object) -> None:
    """For runs that give no verdict. Nobody reads their traces, and each costs several runs."""


def serve(source: "str | bytes", code: CodeType, signature: "list[str]", hurries: bool) -> None:
    import_shared(code)
    if hurries:
        sys.excepthook = print_no_trace
    # Without freeze, as in PyPy, to collect would take longer than to fork.
    can_freeze = hasattr(gc, "freeze")
    needs_fork = signature or not can_freeze or not (hurries or is_stateless(source))
    if can_freeze:
        gc.freeze()
    os.write(REPLIES, b"0\n")
    while os.read(COMMANDS, 1):
        os.write(REPLIES, b"%d\n" % (run_forked if needs_fork else run_here)(code, signature))


def main() -> None:
    mode, form, path, *rest = sys.argv[1:]
    seed, signature = (rest, []) if len(rest) == 1 else ([], rest)
    sys.argv = [path, *seed]
    source = read_source(path, form == "text")
    code = load(source, path)
    if mode == "once":
        sys.exit(run(code, signature))
    serve(source, code, signature, mode == "hurry")


if __name__ == "__main__":
    main()
