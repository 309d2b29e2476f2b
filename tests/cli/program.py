"""Runs the built program as a user would."""

import json
import os
import subprocess
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("GRIDSTEP_BUILD", ROOT / "build"))
PROGRAM = BUILD / "gridstep"
SANITIZED = os.environ.get("GRIDSTEP_SANITIZE") == "ON"
FAULTS = ROOT / "tests/data/faults"
PROBLEMS = sorted(path.parent.name for path in ROOT.glob("src/problems/*/words.hpp"))


def sample(problem, name="sample-1"):
    return ROOT / "src/problems" / problem / f"{name}.in"


def answer(problem, name="sample-1"):
    return sample(problem, name).with_suffix(".out").read_text()


def run(*words, stdin="", env=None, before=(), **options):
    options.setdefault("stdout", subprocess.PIPE)
    return subprocess.run(
        [*map(str, before), str(PROGRAM), *map(str, words)],
        input=stdin,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        env={**os.environ, "LC_ALL": "C.UTF-8", **(env or {})},
        timeout=120,
        **options,
    )


def check(problem, *words, lines=False, **options):
    """The JSON report on one solution, whose exit status must fit its verdict.

    The search for the line takes seconds, so it is made only on request.
    """
    words += () if lines else ("--no-lines",)
    result = run("check", problem, *words, "--json", **options)
    assert result.stdout, result.stderr
    report = json.loads(result.stdout)
    assert result.returncode == (0 if report["verdict"] == "passed" else 1)
    return report


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)


def can_unshare():
    words = ["bwrap", "--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"]
    return subprocess.run(words, capture_output=True).returncode == 0


needs_sandbox = pytest.mark.skipif(not can_unshare(), reason="this machine forbids namespaces")
