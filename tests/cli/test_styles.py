"""How a solution reads, writes and ends changes neither its verdict nor its line.

tests/conformance holds every style against plain runs. These follow some through a whole check.
"""

import shutil

import pytest
from program import FAULTS, ROOT, check, run

STYLES = ROOT / "tests/data/styles"
MAZE = (ROOT / "examples/maze/right.py").read_text()


def written(folder, style, wrong=False):
    path = STYLES / style
    game = path.with_stem("solve").read_text()
    source = path.read_text().replace("@solve@\n", game)
    (folder / path.name).write_text(source.replace("turn + 1", "turn + 2") if wrong else source)
    return folder / path.name


def first_line(report):
    assert report["suspect_lines"], report["warnings"]
    return report["suspect_lines"][0]


@pytest.mark.parametrize("name, line", [("maze-open-0.py", 34), ("maze-thread-not-joined.py", 35)])
def test_a_template_does_not_cost_the_line(name, line):
    assert first_line(check("maze", FAULTS / name, lines=True))["line"] == line


@pytest.mark.parametrize(
    "style", ["python/exit-handler.py", "python/os-exit.py", "python/open-1-unclosed.py"]
)
def test_a_late_write_gets_the_line_and_no_warning(tmp_path, style):
    report = check("robots", written(tmp_path, style, wrong=True), lines=True)
    assert "turn + 2" in first_line(report)["code"]
    assert report["warnings"] == []


def test_a_solution_that_needs_plain_runs_gets_its_line_in_few_of_them(tmp_path):
    report = check("robots", written(tmp_path, "c/library-names.c", wrong=True), lines=True)
    assert "turn + 2" in first_line(report)["code"]
    assert report["runs"] < 300


@pytest.mark.parametrize("name", ["RobotsNeverFlushes.java", "robots-exit-skips-finally.js"])
def test_output_that_a_rare_branch_loses_is_missed(name):
    report = check("robots", FAULTS / name)
    assert (report["verdict"], report["counterexample"]["actual"]) == ("wrong_answer", "")


def test_a_script_knows_its_folder():
    assert check("ball", FAULTS / "ball-dirname.js", "--cases", 20)["verdict"] == "passed"


def test_a_long_input_comes_in_pieces(tmp_path):
    for number in range(9):
        count = 40_000 if number == 3 else 3
        (tmp_path / f"{number}.in").write_text(f"{count}\n{' '.join(['1234'] * count)}\n")
    report = check(FAULTS / "sum", FAULTS / "sum-first-chunk.js", "--input", tmp_path)
    assert report["verdict"] == "wrong_answer"


@pytest.mark.parametrize("signs", ["player_sign, robot_sign =", "robot_sign, player_sign ="])
def test_a_set_of_strings_is_wrong_by_chance_whichever_order_comes_first(tmp_path, signs):
    source = (FAULTS / "robots-set-order.py").read_text()
    (tmp_path / "a.py").write_text(source.replace("player_sign, robot_sign =", signs))
    report = check("robots", tmp_path / "a.py", lines=True)
    assert (report["verdict"], report["diagnoses"]) == ("wrong_answer", [])
    assert "order in which it walks a set" in report["warnings"][0]
    assert "search for the line could not be made" in report["warnings"][1]


@pytest.mark.parametrize("sandbox", ["auto", "off"])
def test_dev_stdin_is_found_without_its_first_slash(tmp_path, sandbox):
    solution = written(tmp_path, "javascript/by-platform.js")
    assert check("robots", solution, "--cases", 9, "--sandbox", sandbox)["verdict"] == "passed"


def test_a_blank_line_after_the_answer_of_maze_passes(tmp_path):
    (tmp_path / "a.py").write_text(MAZE + "print()\n")
    assert check("maze", tmp_path / "a.py", "--cases", 9)["verdict"] == "passed"


def test_an_import_that_this_java_lacks_gets_a_hint(tmp_path):
    source = "\nimport javax.xml.ws.*;\n" + (ROOT / "examples/maze/Right.java").read_text()
    (tmp_path / "Main.java").write_text(source)
    (hint,) = check("maze", tmp_path / "Main.java")["hints"]
    assert hint["id"] == "unknown-import"
    assert hint["message"].startswith("Line 2 imports javax.xml.ws.*")


def test_a_command_is_told_why_it_gets_no_line():
    wrong = ROOT / "examples/maze/never-whole-maze.py"
    (warning,) = check("maze", wrong, "--command", "python3 -S", lines=True)["warnings"]
    assert "--command" in warning


@pytest.fixture
def without_bubblewrap(tmp_path):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/python3").symlink_to("/usr/bin/python3")
    return {"PATH": str(tmp_path / "bin")}


@pytest.mark.parametrize("named", [["a.py", "a.py"], ["class"], ["class.zip"]])
def test_other_peoples_code_does_not_run_without_the_sandbox(tmp_path, without_bubblewrap, named):
    mark = tmp_path / "has-run"
    (tmp_path / "class").mkdir()
    for path in ("a.py", "class/a.py"):
        (tmp_path / path).write_text(f"open('{mark}', 'w').close()\n{MAZE}")
    shutil.make_archive(tmp_path / "class", "zip", tmp_path / "class")
    words = "check", "maze", *named, "--cases", 3
    result = run(*words, env=without_bubblewrap, cwd=tmp_path)
    assert (result.returncode, result.stdout, mark.exists()) == (2, "", False)
    assert "apt install bubblewrap" in result.stderr and "--sandbox off" in result.stderr
    result = run(*words, "--sandbox", "off", env=without_bubblewrap, cwd=tmp_path)
    assert (result.returncode, mark.exists()) == (0, True)


def test_an_own_problem_and_one_solution_run_without_the_sandbox(without_bubblewrap):
    words = FAULTS / "sum", FAULTS / "sum/reference.py", "--cases", 3
    assert check(*words, env=without_bubblewrap)["verdict"] == "passed"
