"""What a release printed and wrote still holds. The files are from commit 895ccf8."""

import json
import shutil

import pytest
from program import ROOT, check, run, sample

RELEASED = ROOT / "tests/data/released/format-1"
WRONG = {
    "robots": "examples/robots/explodes-in-pairs.c",
    "maze": "examples/maze/never-whole-maze.py",
    "ball": "examples/ball/overflows.cpp",
}
# Sentences may be reworded, and the search may come to another failing input by other runs.
MAY_CHANGE = {
    "notes",
    "input",
    "expected",
    "actual",
    "text",
    "heading",
    "message",
    "runs",
    "shrink_runs",
    "cases",
    "tried",
    "failed",
    "reproduced",
}
every_released_problem = pytest.mark.parametrize("problem", WRONG)


def assert_keeps(old, new, where=""):
    """New fields may be added, and every old one keeps its type and its value."""
    assert isinstance(new, type(old)), where
    if isinstance(old, dict):
        for key, value in old.items():
            assert isinstance(new[key], type(value)), f"{where}.{key}"
            if key not in MAY_CHANGE:
                assert_keeps(value, new[key], f"{where}.{key}")
    elif isinstance(old, list):
        assert len(old) == len(new), where
        for at, (first, second) in enumerate(zip(old, new)):
            assert_keeps(first, second, f"{where}[{at}]")
    else:
        assert old == new, where


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


@every_released_problem
@pytest.mark.parametrize("command, name", [("solve", "solve.json"), ("trace", "trace.jsonl")])
def test_json_keeps_its_fields(problem, command, name):
    new = run(command, problem, sample(problem), "--json").stdout
    assert_keeps(json_lines((RELEASED / problem / name).read_text()), json_lines(new))


@every_released_problem
def test_a_report_keeps_its_fields_and_ids(problem):
    old = json.loads((RELEASED / problem / "check.json").read_text())
    assert_keeps(old, check(problem, WRONG[problem], cwd=ROOT))


@every_released_problem
@pytest.mark.parametrize("kind", ["saved", "suite"])
def test_stored_cases_open_whole(problem, kind):
    folder = RELEASED / problem / kind
    inputs = list(folder.glob("*.in"))
    for path in inputs:
        assert run("solve", problem, path).stdout == path.with_suffix(".out").read_text()
    report = check(problem, ROOT / "examples" / problem / "right.py", "--input", folder)
    assert (report["verdict"], report["cases"]) == ("passed", len(inputs))


def test_a_saved_game_opens():
    assert run("solve", "robots", RELEASED / "game.txt").stdout == ".......\n.I.....\n.......\n"


def test_a_released_picture_is_still_known_as_ours(tmp_path):
    path = shutil.copy(RELEASED / "story.svg", tmp_path)
    assert run("view", "maze", sample("maze"), "-o", path).returncode == 0
