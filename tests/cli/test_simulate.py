"""solve, validate, trace, rules and the command line itself."""

import json
import os
import re

import pytest
from program import PROBLEMS, answer, run, sample

HANGUL = re.compile("[가-힣]")


@pytest.mark.parametrize("problem", PROBLEMS)
def test_solve_reads_a_file_or_standard_input(problem):
    text = sample(problem).read_text()
    for words in [[sample(problem)], [], ["-"], ["--", sample(problem)]]:
        result = run("solve", problem, *words, stdin=text)
        assert (result.returncode, result.stdout, result.stderr) == (0, answer(problem), "")


def test_solve_json_has_the_final_state():
    result = json.loads(run("solve", "87391", sample("ball"), "--json").stdout)
    assert result["answer"] == "4\n"
    assert result["state"]["starts"] == {"top": 0, "left": 0, "bottom": 1, "right": 1}


def test_bad_input_gets_its_position_a_hint_and_no_answer():
    result = run("solve", "robots", sample("maze"))
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith(f"{sample('maze')}:1:5: error: expected")
    assert "looks like an input of maze" in result.stderr


def test_validate_tells_a_finding_from_trouble():
    assert run("validate", "robots", sample("robots")).returncode == 0
    result = run("validate", "robots", stdin="1 1\nI \n5\n")
    assert result.returncode == 1
    assert result.stderr.startswith("<stdin>:2:2: error:")
    assert run("validate", "robots", "missing.txt").returncode == 2


@pytest.mark.parametrize("problem", PROBLEMS)
def test_trace_ends_with_the_answer(problem):
    assert run("trace", problem, sample(problem)).stdout.endswith(answer(problem))
    lines = run("trace", problem, sample(problem), "--json").stdout.splitlines()
    assert json.loads(lines[0])["phase"] == "start"
    assert json.loads(lines[-1])["answer"] == answer(problem)


def test_trace_shows_a_large_board_through_a_window():
    board = "200 200\n" + ("." * 200 + "\n") * 199 + "." * 199 + "I\n5\n"
    text = run("trace", "robots", "--to", 0, "--window", "3x4", stdin=board).stdout
    assert "Rows 198 to 200 and columns 197 to 200 of a 200×200 board" in text
    assert "\x1b" not in text


@pytest.mark.parametrize(
    "words",
    [
        ["rules", "maze"],
        ["trace", "ball", sample("ball")],
        ["--help"],
        ["solve", "maze"],
        ["frobnicate"],
        ["solve", "maze", "missing.txt"],
    ],
)
def test_the_language_follows_the_option_and_then_the_locale(words):
    def is_korean(*more, locale):
        result = run(*words, *more, env={"LC_ALL": locale})
        return bool(HANGUL.search(result.stdout + result.stderr))

    assert not is_korean(locale="C")
    assert is_korean(locale="ko_KR.UTF-8")
    assert is_korean("--lang", "ko", locale="C")
    assert not is_korean("--lang=en", locale="ko_KR.UTF-8")


def test_problems_lists_each_with_its_titles_and_source():
    listed = [json.loads(line) for line in run("problems", "--json").stdout.splitlines()]
    assert sorted(problem["name"] for problem in listed) == PROBLEMS
    table = " ".join(run("problems").stdout.split())
    for problem in listed:
        assert all(text in table for text in [*problem["titles"].values(), problem["source"]])


@pytest.mark.parametrize(
    "words",
    [["메이즈 러너"], ["메이즈", "러너"], ["메이즈러너"], ["Maze", "Runner"]],
)
def test_a_problem_may_be_named_by_its_title(words):
    assert run("solve", *words, sample("maze")).stdout == answer("maze")


def test_every_command_has_help_with_an_example():
    commands = re.search(r"Commands\n(.*?)\n\n", run("--help").stdout, re.S)[1]
    names = re.findall(r"^  (\w+)", commands, re.M)
    assert "solve" in names
    for name in names:
        assert f"Examples\n  gridstep {name}" in run(name, "--help").stdout
    assert re.fullmatch(r"gridstep \d+\.\d+\.\d+\n", run("--version").stdout)


@pytest.mark.parametrize(
    "words, cause",
    [
        (["solve"], "usage"),
        (["check", "a.py", "maze"], "gridstep check maze solution.py"),
        (["solve", "maze", "--json=3"], "takes no value"),
        (["solve", "chess"], "robots, maze, ball"),
        (["solve", "mase"], "Did you mean maze (Maze Runner)?"),
        (["solve", "maze", "a", "b"], "usage"),
        (["solve", "maze", "--fast"], "no option --fast"),
        (["solve", "maze", "--lang", "fr"], "en|ko"),
        (["solve", "maze", "."], "it is a folder"),
        (["trace", "maze", "--from"], "--from lacks its value"),
        (["trace", "maze", "--from", "3", "--to", "2"], "--to: expected"),
        (["trace", "maze", "--window", "5"], "ROWSxCOLS"),
    ],
)
def test_wrong_usage_is_explained(words, cause):
    result = run(*words)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.parametrize("command", ["solve", "trace", "validate"])
def test_a_full_disk_or_a_closed_pipe_is_no_success(command):
    reader, writer = os.pipe()
    os.close(reader)
    with open("/dev/full", "w") as full, open(writer, "w") as pipe:
        for output, cause in [(full, "no space"), (pipe, "pipe was closed")]:
            result = run(command, "maze", sample("maze"), stdout=output)
            assert result.returncode == 2
            assert cause in result.stderr
