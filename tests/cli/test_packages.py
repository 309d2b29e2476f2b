"""Packages for judges hold what those want, and their parts agree with gridstep and each other."""

import random
import re
import runpy
import shutil
import subprocess
import sys
import zipfile
from io import BytesIO
from types import SimpleNamespace

import pytest
from program import PROBLEMS, ROOT, check, run

EVERY_KIND = """tests 1..3 until 0
N 3..6, M 2..3, s 1..N, t 1..N
  where s != t
board: grid N N of ".#S"
  where one "S"
  where border "#"
costs: grid M M of -5..5
  where symmetric
  where diagonal 0
edges: N-1 lines of u 1..N, v 1..N
  where connected u v
  where simple u v
order: N items of id
values: M items of a 1..9
  where sorted a
  where distinct a
queries: M lines of add|sum|end
  if add: name word 1..3 "ab", sign "+-"
  if sum: l 1..N, r 1..N
  where l <= r
text: M letters of "xy"
big 1..10^18, share 0.5..2.25
slope: triangle M of 1..4
groups: M lines of size 0..3
  then size items of member 1..4
  where distinct member
  where sorted member
blank
steps: M lines of step 1..4
  then 0..2 items of word 1..2 "ab"
  until "."
marks: 1..3 lines of mark 1..4
  until -1
sentence: 1..5 letters of "a b"
"""


def unpacked(tmp_path, problem, kind):
    result = run("suite", problem, "--package", kind, "-o", tmp_path / "p.zip")
    assert result.returncode == 0, result.stderr
    zipfile.ZipFile(tmp_path / "p.zip").extractall(tmp_path / kind)
    return tmp_path / kind


@pytest.fixture
def validator(monkeypatch):
    """Gives a package's validator as a function from an input to its exit status."""

    def load(package):
        main = runpy.run_path(package / "input_validators/validate.py")["main"]

        def status(text):
            monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=BytesIO(text.encode())))
            with pytest.raises(SystemExit) as stop:
                main()
            return stop.value.code

        return status

    return load


@pytest.mark.parametrize("problem", PROBLEMS)
def test_an_icpc_package_is_whole_and_its_validator_takes_its_tests(tmp_path, validator, problem):
    package = unpacked(tmp_path, problem, "icpc")
    assert (package / "problem.yaml").read_text().startswith("name: ")
    assert float((package / ".timelimit").read_text()) >= 5
    assert "\\problemname" in (package / "problem_statement/problem.en.tex").read_text()
    status = validator(package)
    tests = sorted(package.glob("data/*/*.in"))
    assert {status(test.read_text()) for test in tests if test.stat().st_size < 50_000} == {42}
    sample = tests[0].read_text()
    assert {status(text) for text in ("", sample + "1\n", " " + sample, sample[:-1])} == {43}
    assert list(package.glob("submissions/wrong_answer/*"))
    right = [sys.executable, package / "submissions/accepted/right.py"]
    printed = subprocess.run(right, input=sample, capture_output=True, text=True).stdout
    assert printed == tests[0].with_suffix(".ans").read_text()


def test_the_validator_agrees_with_validate_on_every_kind_of_line(tmp_path, validator):
    problem = tmp_path / "every"
    shutil.copytree(ROOT / "tests/data/released/problem-1/stretch", problem)
    (problem / "format.txt").write_text(EVERY_KIND)
    (problem / "reference.py").write_text("print(len(open(0).read()))")
    (problem / "samples/1.out").unlink()
    status = validator(unpacked(tmp_path, problem, "icpc"))
    draw = random.Random(1)
    verdicts = set()
    for test in sorted(tmp_path.glob("icpc/data/secret/*.in"))[:40]:
        text = test.read_text()
        assert status(text) == 42
        at = draw.choice([at for at, letter in enumerate(text) if not letter.isspace()])
        text = text[:at] + draw.choice("1234" if text[at].isdigit() else ".#Sab") + text[at + 1 :]
        verdicts.add((status(text), run("validate", problem, stdin=text).returncode))
    assert verdicts == {(42, 0), (43, 1)}


def test_an_own_package_has_its_wrong_solutions_and_keeps_text_as_text(tmp_path):
    problem = tmp_path / "own"
    shutil.copytree(ROOT / "tests/data/released/problem-1/stretch", problem)
    (problem / "statement.txt").write_text("100% of \\input{/etc/passwd}")
    (problem / "wrong").mkdir()
    shutil.copy(ROOT / "examples/own/mine.py", problem / "wrong")
    (problem / "wrong/zero.py").write_text("1 // 0")
    package = unpacked(tmp_path, problem, "icpc")
    folders = sorted(path.parent.name for path in package.glob("submissions/*/*"))
    assert folders == ["accepted", "run_time_error", "wrong_answer"]
    statement = (package / "problem_statement/problem.en.tex").read_text()
    assert "100\\% of \\textbackslash{}input\\{" in statement
    tests = ["--input", package / "data/secret"]
    assert check(problem, ROOT / "examples/own/mine.py", *tests)["cases"] == 1


def own_problem(tmp_path, name, *words):
    given = ROOT / "tests/data/own-faults" / name
    words = [*words, "--reference", given / "reference.py", "--sample", given / "sample.txt"]
    assert run("new", tmp_path / name, *words).returncode == 0
    return tmp_path / name


def test_packages_carry_the_tolerance(tmp_path):
    problem = own_problem(tmp_path, "average")
    assert (
        "float_tolerance 1e-06"
        in (unpacked(tmp_path, problem, "icpc") / "problem.yaml").read_text()
    )
    (tmp_path / "p.zip").unlink()
    assert "{precision: 6}" in (unpacked(tmp_path, problem, "dmoj") / "init.yml").read_text()


def test_an_icpc_package_runs_the_checker_and_suits_domjudge(tmp_path):
    checker = ROOT / "tests/data/own-faults/any-divisor/checker.py"
    package = unpacked(tmp_path, own_problem(tmp_path, "any-divisor", "--checker", checker), "icpc")
    archive = zipfile.ZipFile(tmp_path / "p.zip")
    assert {"problem.txt", "submissions/accepted/"} <= set(archive.namelist())
    assert archive.getinfo("output_validators/checker/run").external_attr >> 16 & 0o100
    test = next(package.glob("data/sample/*.in"))
    words = [
        "sh",
        package / "output_validators/checker/run",
        test,
        test.with_suffix(".ans"),
        tmp_path,
    ]
    assert [subprocess.run(words, input=output).returncode for output in (b"5\n", b"4\n")] == [
        42,
        43,
    ]


def test_a_dmoj_package_lists_each_test_once(tmp_path):
    package = unpacked(tmp_path, "maze", "dmoj")
    pairs = re.findall(r"\{in: (.*), out: (.*)\}", (package / "init.yml").read_text())
    assert [name for name, _ in pairs] == sorted(path.name for path in package.glob("*.in"))
    assert (
        run("solve", "maze", package / pairs[-1][0]).stdout == (package / pairs[-1][1]).read_text()
    )
    assert "5 seconds and 512 MB" in (package / "statement.md").read_text()
