"""Own problems on which a right solution was accused, a wrong one passed, or an input misled."""

import csv

import pytest
from program import ROOT, check, run, sample

OWN = ROOT / "tests/data/own-faults"


@pytest.fixture
def new(tmp_path):
    def new(name, *words):
        given = ["--reference", OWN / name / "reference.py", "--sample", OWN / name / "sample.txt"]
        result = run("new", tmp_path / name, *given, *words)
        assert result.returncode == 0, result.stderr
        return tmp_path / name

    return new


def failing_input(problem, solution):
    return check(problem, solution)["counterexample"]["input"]


def test_a_reference_that_varies_judges_nothing(tmp_path):
    problem = OWN / "flaky/problem"
    # Each run errs once in twenty times, so one of five suites is all but sure to.
    suites = (
        run("suite", problem, "-o", tmp_path / str(seed), f"--seed={seed}") for seed in range(5)
    )
    refused = next(result for result in suites if result.returncode != 0)
    for result in (refused, run("check", problem, ROOT / "examples/own/accepted.py")):
        assert (result.returncode, result.stdout) == (2, "") and "output varies" in result.stderr


def test_a_fraction_may_be_written_otherwise(new):
    assert check(new("average"), OWN / "average/right.cpp", "--cases=60")["verdict"] == "passed"


def test_a_checker_accepts_other_answers_and_says_why_it_rejects(new):
    problem = new("any-divisor", "--checker", OWN / "any-divisor/checker.py")
    assert check(problem, OWN / "any-divisor/right.py")["verdict"] == "passed"
    report = check(problem, OWN / "any-divisor/wrong.py")
    assert report["counterexample"]["input"] == "1\n" and "no divisor of 2" in report["notes"][0]


def test_a_shrunk_input_keeps_the_promises_of_its_generator(tmp_path):
    right = ROOT / "examples/knights/right.py"
    words = ["--sample", sample("knights"), "--generator", OWN / "knights/generator.py"]
    assert run("new", tmp_path / "p", "--reference", right, *words).returncode == 0
    wrong = next(path for path in right.parent.glob("*.py") if path != right)
    found = failing_input(tmp_path / "p", wrong)
    assert run("validate", "knights", stdin=found).returncode == 0
    assert len(found.split()) <= 2 * len(failing_input("knights", wrong).split())


def test_a_permutation_reaches_its_limit():
    made = run("gen", OWN / "permutation/problem", "--size", "max").stdout.split()
    assert len(set(made[1:])) == int(made[0]) == 100000


@pytest.mark.parametrize("name", ["shark", "explosion"])
def test_a_rare_fault_is_caught(new, name):
    report = check(new(name), OWN / name / "wrong.py")
    assert (report["verdict"], report["dropped_inputs"]) == ("wrong_answer", 0)


def test_numbers_have_64_bits(new):
    problem = new("fibonacci")
    (problem / "format.txt").write_text("n 1..10^18")
    assert int(failing_input(problem, OWN / "fibonacci/wrong.py")) > 2**53


def test_a_pass_on_little_says_so_everywhere(tmp_path):
    problem, wrong = OWN / "half-dropped/problem", OWN / "half-dropped/wrong.py"
    words = ["--cases=150", "--csv", tmp_path / "m.csv", "--report", f"{tmp_path}/out/"]
    assert "passed, on weak evidence" in run("check", problem, wrong, wrong, *words).stdout
    assert "passed, on weak evidence" in (tmp_path / "out/index.html").read_text()
    row = next(csv.DictReader((tmp_path / "m.csv").open(encoding="utf-8-sig")))
    assert row["Verdict"] == "passed" and "inputs were dropped" in row["Cause"]


def test_a_pass_names_the_lines_of_the_reference_that_never_ran(new):
    problem = new("header")
    reference = problem / "reference.py"
    reference.write_text(reference.read_text() + "if r > 50:\n    r = 1\n    c = 2\n    print(3)\n")
    basis = check(problem, reference)["basis"]
    assert (basis["largest"], basis["reference_lines_never_run"]) == ({"N": 3, "M": 4}, [4, 5, 6])
    assert any("never ran" in weakness for weakness in basis["weaknesses"])


def test_a_slow_reference_is_named_as_the_cause(new):
    problem = new("slow")
    result = run("check", problem, problem / "reference.py")
    assert result.returncode == 2 and "runs out of time" in result.stderr


def test_a_generator_includes_its_header_and_java_hears_of_no_judge(new, tmp_path):
    problem = new("header", "--generator", OWN / "header/gen.cpp")
    (tmp_path / "Add.java").write_text(
        "public class Add { public static void main(String[] w) {"
        " var s = new java.util.Scanner(System.in);"
        " System.out.println(s.nextInt() + s.nextInt()); } }"
    )
    report = check(problem, tmp_path / "Add.java", "--cases=5")
    assert (report["verdict"], report["warnings"]) == ("passed", [])
