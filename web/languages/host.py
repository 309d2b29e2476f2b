"""Joins harness.py to Pyodide, which has no processes and no threads."""

import gc
import io
import os
import signal
import sys
import threading
from contextlib import redirect_stderr
from types import CodeType

import harness

STREAMS = ["/tmp/input", "/tmp/output", "/tmp/errors"]
SETTING = "/tmp/setting"
MONITORING = getattr(sys, "monitoring")  # It is newer than the Python that checks our types.
TOOL = 3


def run_at_once(thread: threading.Thread) -> None:
    """Solutions start a thread only to get a deeper stack."""
    thread.run()


def interrupt_line(code: CodeType, _line: int) -> None:
    if code.co_filename.startswith("/source/"):
        raise KeyboardInterrupt


def interrupt(_signal: int, _frame: object) -> None:
    """A bare "except:" would catch one interrupt, so every further line raises another."""
    MONITORING.set_events(TOOL, MONITORING.events.LINE)
    raise KeyboardInterrupt


def prepare() -> None:
    signal.signal(signal.SIGINT, interrupt)
    MONITORING.use_tool_id(TOOL, "gridstep")
    MONITORING.register_callback(TOOL, MONITORING.events.LINE, interrupt_line)
    sys.maxsize = 2**63 - 1
    setattr(threading.Thread, "start", run_at_once)
    setattr(threading.Thread, "join", lambda thread, timeout=None: None)
    setattr(threading, "stack_size", lambda size=0: 0)
    for name, path in zip(("stdin", "stdout", "stderr"), STREAMS):
        os.unlink(f"/dev/{name}")
        os.symlink(path, f"/dev/{name}")


def build(source: str, path: str) -> "CodeType | str":
    """Gives the complaint if the source does not compile."""
    with open(path, "w", encoding="utf-8") as file:
        file.write(source)  # So that a trace can quote it.
    with redirect_stderr(io.StringIO()) as complaint:
        try:
            code = harness.load(source, path)
        except SystemExit:
            return complaint.getvalue()
    harness.import_shared(code)
    gc.collect()
    gc.freeze()  # The harness collects after each case, and need not look at all this again.
    return code


def attach(path: str, flags: int, number: int) -> None:
    opened = os.open(path, flags)
    if opened != number:
        os.dup2(opened, number)
        os.close(opened)


def run(code: CodeType, signature: str, is_copy: bool) -> int:
    MONITORING.set_events(TOOL, 0)
    if is_copy:
        sys.excepthook = harness.print_no_trace
    attach(STREAMS[0], os.O_RDONLY, 0)
    for number in (1, 2):
        attach(STREAMS[number], os.O_WRONLY | os.O_APPEND, number)
    attach(SETTING, os.O_RDONLY, 5)
    sys.argv = [code.co_filename]
    try:
        return harness.run_here(code, signature.split())
    finally:
        sys.excepthook = sys.__excepthook__


def has_read() -> bool:
    try:
        return os.lseek(0, 0, os.SEEK_CUR) > 0
    except OSError:
        return True  # It has closed its input, as open(0) does.
