"""Runs a Python solution: harness.py once|serve bytes|text SOURCE [FUNCTION INTEGERS ROW_WIDTH].

"serve" forks for each case, so no case sees what another did. It imports little, since every
fork copies what is loaded. protocol.hpp describes descriptors 3 and 4.
"""

import atexit
import gc
import os
import sys
from types import CodeType, ModuleType

COMMANDS, REPLIES = 3, 4
SOURCE_FAULT = 65
# These hold no state of a case, so they are imported once for all.
SHARED = """array bisect collections copy dataclasses decimal enum fractions functools heapq
itertools math numpy operator pprint queue random re statistics string typing"""


def load(path: str, is_text: bool) -> CodeType:
    """A source that gridstep has decoded is compiled as text, which no "coding" line affects."""
    try:
        with open(path, "rb") as file:
            source = file.read()
        code: CodeType = compile(source.decode() if is_text else source, path, "exec")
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


def finish(status: int) -> None:
    """Does what the interpreter does at its end, but for freeing memory."""
    try:
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        for stream in (sys.stdout, sys.__stdout__, sys.stderr):
            if stream and not stream.closed:
                stream.flush()
    finally:
        os._exit(status)


def serve(code: CodeType, signature: "list[str]") -> None:
    for name in code.co_names:
        if name.partition(".")[0] in SHARED.split():
            try:
                __import__(name)
            except ImportError:
                pass  # Each case will say so, at the solution's own line.
    if hasattr(gc, "freeze"):
        gc.freeze()
    os.write(REPLIES, b"0\n")
    while os.read(COMMANDS, 1):
        child = os.fork()
        if child == 0:
            os.close(COMMANDS)
            os.close(REPLIES)
            finish(run(code, signature))
        status = os.waitpid(child, 0)[1]
        status = -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
        os.write(REPLIES, b"%d\n" % status)


def main() -> None:
    mode, form, path, *signature = sys.argv[1:]
    sys.argv = [path]
    code = load(path, form == "text")
    if mode == "serve":
        serve(code, signature)
    else:
        sys.exit(run(code, signature))


if __name__ == "__main__":
    main()
