"""What a solution cannot see, write or leave behind."""

import signal
import socket
import subprocess
import time
import uuid
from pathlib import Path

import pytest
from program import PROGRAM, ROOT, check, needs_sandbox, wait_until

RIGHT = (ROOT / "examples/maze/right.py").read_text()


def is_running(mark):
    def command_line(process):
        try:
            return (process / "cmdline").read_bytes()
        except OSError:
            return b""

    return any(mark.encode() in command_line(process) for process in Path("/proc").glob("[0-9]*"))


def with_stray(folder, then):
    """A solution that starts a process in a session of its own, and that process's mark."""
    mark = f"600.{uuid.uuid4().int % 10**12}"
    path = folder / "stray.py"
    path.write_text(
        f"import subprocess\nsubprocess.Popen(['sleep', '{mark}'], start_new_session=True)\n{then}"
    )
    return path, mark


@needs_sandbox
def test_a_solution_has_no_network_no_home_and_nowhere_to_write(tmp_path):
    secret = tmp_path / "secret.txt"
    secret.write_text("mine")
    with socket.create_server(("127.0.0.1", 0)) as server:
        tries = [
            f"socket.create_connection({server.getsockname()})",
            f"open('{secret}')",
            *(
                f"open({name}, 'w')"
                for name in [f"'{secret}'", "'output.txt'", "'/tmp/state'", "__file__"]
            ),
            "os.environ['TOKEN']",
        ]
        path = tmp_path / "nosy.py"
        path.write_text(
            "import os, socket\n"
            + "".join(f"try: {one}; print('got in')\nexcept Exception: pass\n" for one in tries)
            + RIGHT
        )
        assert check("maze", path, "--cases", 3, env={"TOKEN": "x"})["verdict"] == "passed"
    assert secret.read_text() == "mine"


@needs_sandbox
def test_the_compiler_cannot_read_the_users_files(tmp_path):
    (tmp_path / "secret.h").write_text("#error the secret")
    (tmp_path / "nosy.c").write_text(f'#include "{tmp_path}/secret.h"')
    assert "No such file" in check("maze", tmp_path / "nosy.c")["compiler_output"]


def test_without_a_sandbox_the_working_folder_still_refuses_files(tmp_path):
    path = tmp_path / "writer.py"
    path.write_text(
        "import sys\ntry: sys.stdout = open('output.txt', 'w')\nexcept OSError: pass\n" + RIGHT
    )
    assert (
        check("maze", path, "--cases", 3, "--sandbox", "off", cwd=tmp_path)["verdict"] == "passed"
    )


@pytest.mark.parametrize("sandbox", ["auto", "off"])
def test_a_stray_child_neither_delays_nor_outlives_the_check(tmp_path, sandbox):
    path, mark = with_stray(tmp_path, RIGHT)
    assert check("maze", path, "--cases", 80, "--sandbox", sandbox)["runs"] == 82
    assert not is_running(mark)


@pytest.mark.parametrize("sandbox", ["auto", "off"])
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_nothing_outlives_an_interrupted_check(tmp_path, sandbox, ending):
    path, mark = with_stray(tmp_path, "while True: pass")
    words = [PROGRAM, "check", "maze", path, path, "--sandbox", sandbox, "--lang", "en"]
    with subprocess.Popen(words, stderr=subprocess.PIPE, text=True) as process:
        wait_until(lambda: is_running(mark))
        process.send_signal(ending)
        assert process.wait(10) == -ending
        assert ("not finished" in process.stderr.read()) == (ending == signal.SIGINT)
    wait_until(lambda: not is_running(mark))
    time.sleep(0.3)
    assert not is_running(mark)


def test_a_solution_that_only_sleeps_is_stopped(tmp_path):
    (tmp_path / "idle.py").write_text("import time\ntime.sleep(600)")
    assert check("maze", tmp_path / "idle.py", "--time-limit", 0.1)["verdict"] == "time_limit"


def test_text_on_standard_error_is_no_failure(tmp_path):
    (tmp_path / "chatty.py").write_text("import sys\nsys.stderr.write('debug' * 10**6)\n" + RIGHT)
    assert check("maze", tmp_path / "chatty.py", "--cases", 3)["verdict"] == "passed"
