"""The report, --input, --save, a class at once, gen and suite."""

import json
import os
import shutil
import subprocess

import pytest
from planted import LISTED, UNLISTED, plant
from program import PROBLEMS, ROOT, check, run, sample

WRONG = ROOT / "examples/maze/never-whole-maze.py"
RIGHT = ROOT / "examples/maze/right.py"


def test_a_check_is_repeatable():
    assert check("maze", WRONG) == check("maze", WRONG)


def test_a_pass_says_what_was_tried_and_claims_no_proof():
    text = " ".join(run("check", "maze", RIGHT, "--cases", 7).stdout.split())
    assert "all 7 inputs" in text and "no proof" in text


def test_the_reports_last_line_runs_its_input_again(tmp_path):
    shutil.copy(WRONG, tmp_path / "it's mine.py")
    command = run("check", "maze", "it's mine.py", cwd=tmp_path).stdout.splitlines()[-1]
    again = subprocess.run(command + " --json", shell=True, cwd=tmp_path, capture_output=True)
    report = json.loads(again.stdout)
    assert (report["cases"], report["counterexample"]["input"]) == (
        1,
        check("maze", WRONG)["counterexample"]["input"],
    )


def test_a_saved_folder_is_replayed_after_a_fix(tmp_path):
    found = check("maze", WRONG, "--save", tmp_path / "kept")["counterexample"]
    assert found["input"] in [path.read_text() for path in (tmp_path / "kept").glob("*.in")]
    assert check("maze", WRONG, "--input", tmp_path / "kept")["verdict"] == "wrong_answer"
    assert check("maze", RIGHT, "--input", tmp_path / "kept")["verdict"] == "passed"


def test_the_users_own_case_gets_its_first_wrong_turn(tmp_path):
    late = [("print(total)", "print(total + (k >= 6))")]
    report = check("maze", plant(tmp_path, "maze", "late", late), "--input", sample("maze"))
    assert report["input_first_wrong_turn"] == 6


def test_an_input_past_the_judges_limits_is_never_fed_to_a_solution():
    result = run("check", "maze", RIGHT, "--input", "-", stdin="2 1 1\n0 0\n0 0\n1 1\n2 2\n")
    assert result.returncode == 2 and result.stderr.startswith("<stdin>:1:1: error:")


def test_a_solutions_output_cannot_drive_the_terminal(tmp_path):
    (tmp_path / "\x1b[2J.py").write_text("print('\\x1b[2J')\nraise ValueError('\\x1b[2J')")
    result = run("check", "maze", tmp_path)
    assert "\\x1b[2J" in result.stdout and "\x1b" not in result.stdout + result.stderr


def test_a_class_gets_a_table_and_one_bad_solution_disturbs_no_other(tmp_path):
    (tmp_path / "b/deep").mkdir(parents=True)
    shutil.copy(RIGHT, tmp_path / "a.py")
    shutil.copy(WRONG, tmp_path / "b/deep/b.py")
    (tmp_path / "c.py").write_text("import os\nos.kill(os.getppid(), 9)")
    (tmp_path / "d.py").write_text("def (")
    (tmp_path / "notes.txt").write_text("no source")
    plant(tmp_path, "maze", "e", UNLISTED["maze"]["always-crashes"])
    words = ["check", "maze", tmp_path, "--cases", 40, "--time-limit", 1]
    result = run(*words, "--json")
    verdicts = {
        line["solution"][-4]: line["verdict"]
        for line in map(json.loads, result.stdout.splitlines())
    }
    verdicts.pop("c", None)
    assert verdicts == {
        "a": "passed",
        "b": "wrong_answer",
        "d": "compile_error",
        "e": "runtime_error",
    }
    (tmp_path / "c.py").unlink()
    table = run(*words)
    assert table.returncode == 1
    assert "Rule 4: Your" in table.stdout and "1 of 4 passed" in table.stdout


@pytest.mark.parametrize(
    "words, cause",
    [
        ([], "name a solution"),
        (["missing.py"], "no such file"),
        ([ROOT / "LICENSE"], "--command"),
        ([RIGHT, "--time-limit", "nan"], "--time-limit: expected"),
        ([RIGHT, "--cases", "0"], "--cases: expected"),
        ([RIGHT, "--command", "no-such-program"], "no program no-such-program"),
    ],
)
def test_a_check_that_cannot_be_done_says_why(words, cause):
    result = run("check", "maze", *words)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.parametrize("problem", PROBLEMS)
def test_gen_and_suite_write_legal_inputs(tmp_path, problem):
    inputs = {
        run("gen", problem, "--seed", seed, "--size", size).stdout
        for seed, size in enumerate(["tiny", "small", "max"] * 2)
    }
    assert len(inputs) == 6
    assert all(run("validate", problem, stdin=text).returncode == 0 for text in inputs)
    assert run("suite", problem, "-o", tmp_path).returncode == 0
    names = sorted(tmp_path.iterdir())
    assert names[0].name == "001-sample-1.in"
    assert [path.with_suffix(".out") for path in names[::2]] == names[1::2]
    assert run("solve", problem, names[-2]).stdout == names[-1].read_text()


def test_a_failure_after_the_game_is_over_is_told_at_its_last_turn(tmp_path):
    solution = plant(tmp_path, "robots", "a", LISTED["robots"]["no-stop-after-death"])
    result = run("check", "robots", solution, "--report", tmp_path / "a.html")
    assert result.returncode == 1 and "settled after turn 1" in result.stdout
    assert "settled after turn 1" in (tmp_path / "a.html").read_text()


def test_a_slow_run_changes_no_finding(tmp_path):
    slow = tmp_path / "slow.py"
    # Only on a board of the sample's size, which spares the test the wait for each probe.
    delay = "import time\nwhile (n, m) == (5, 3) and time.process_time() < 0.25: pass\n"
    slow.write_text(RIGHT.read_text().replace("print(total)", delay + "print(total + (k > 2))"))
    words = ["--command", "python3", "--input", sample("maze")]
    assert check("maze", slow, *words)["input_first_wrong_turn"] == 3


@pytest.mark.parametrize(
    "problem, source, hint",
    [
        ("ball", "def solution(n, m, x, y, queries):\n    print(1)", "no-return"),
        ("maze", "import functools\nprint = functools.partial(print, end=' ')\n", "layout"),
    ],
)
def test_a_slip_in_giving_the_answer_gets_a_hint(tmp_path, problem, source, hint):
    (tmp_path / "a.py").write_text(source + (RIGHT.read_text() if problem == "maze" else ""))
    assert [found["id"] for found in check(problem, tmp_path / "a.py")["hints"]] == [hint]


def test_a_report_can_go_into_the_folder_that_save_makes(tmp_path):
    folder = tmp_path / "new"
    result = run("check", "maze", WRONG, "--save", folder, "--report", folder / "r.html")
    assert result.returncode == 1 and (folder / "r.html").exists()
    assert str(next(folder.glob("*.in"))) in result.stderr


@pytest.mark.parametrize(
    "name",
    [
        "maze/never-whole-maze.py",
        "maze/right.cpp",
        "ball/overflows.cpp",
        "tails/third-side-from-the-top.py",
    ],
)
def test_eight_jobs_on_one_core_give_the_report_of_one_job(name):
    words = "check", name.split("/")[0], ROOT / "examples" / name, "--cases", 200, "--jobs"
    one_core = "taskset", "-c", min(os.sched_getaffinity(0))
    alone, crowded = run(*words, 1), run(*words, 8, before=one_core)
    assert alone.returncode in (0, 1)
    assert (crowded.returncode, crowded.stdout) == (alone.returncode, alone.stdout)
