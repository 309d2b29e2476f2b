"""A user's own problem: from a reference and a sample to a counterexample."""

import shutil
import subprocess

import pytest
from program import ROOT, check, run

OWN = ROOT / "tests/data/own"
EXAMPLE = ROOT / "examples/own"
SUM = "input()\nprint(sum(map(int, input().split())))\n"
SUM_OF_SET = SUM.replace("map(int, input().split())", "set(map(int, input().split()))")
GENERATOR = "import random, sys\nrandom.seed(int(sys.argv[1]))\nn = random.randint(1, 30)\n"


@pytest.fixture
def make(tmp_path):
    """Writes files, and makes the problem tmp_path/p of those whose names say what they are."""

    def make(status=0, **files):
        files = {"ref_py": SUM, "sample_in": "3\n5 1 9\n", "mine_py": SUM_OF_SET, **files}
        words = []
        for name, text in files.items():
            path = tmp_path / name.replace("_", ".")
            path.write_bytes(text if isinstance(text, bytes) else text.encode())
            flag = {"ref": "--reference", "sam": "--sample", "gen": "--generator"}.get(name[:3])
            words += [flag, path] if flag else []
        result = run("new", tmp_path / "p", *words)
        assert result.returncode == status, result.stderr
        return result

    return make


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.parametrize("folder", sorted(OWN.iterdir()), ids=lambda folder: folder.name)
def test_a_draft_catches_a_planted_bug_with_a_small_legal_input(tmp_path, folder):
    words = ["--reference", *folder.glob("reference.*"), "--sample", folder / "sample.in"]
    assert run("new", tmp_path / "p", *words).returncode == 0
    found = check(tmp_path / "p", folder / "wrong.py")["counterexample"]
    assert len(found["input"]) <= len((folder / "sample.in").read_text())
    assert run("validate", tmp_path / "p", stdin=found["input"]).returncode == 0
    assert run("solve", tmp_path / "p", stdin=found["input"]).stdout == found["expected"]


def test_widened_limits_still_give_a_tiny_input_its_line_and_its_turn(tmp_path):
    problem = tmp_path / "p"
    run("new", problem, "--reference", EXAMPLE / "accepted.py", "--sample", EXAMPLE / "sample.txt")
    edit(problem / "format.txt", "N 1..6, M 1..3", "N 1..1000, M 1..1000")
    report = check(problem, EXAMPLE / "mine.py", lines=True)
    assert report["counterexample"]["input"] == "2 1\n1 1\n2 2\n"
    assert (report["suspect_lines"][0]["line"], report["rule_at_fault"]) == (9, None)
    report = check(problem, EXAMPLE / "mine.py", "--input", "-", stdin="2 3\n1 1\n1 1\n2 2\n1 2\n")
    assert report["input_first_wrong_turn"] == 2
    assert check(problem, EXAMPLE / "accepted.py")["verdict"] == "passed"
    assert run("gen", problem, "--size", "max").stdout.startswith("1000 1000\n")
    assert "only the built-in" in run("trace", problem, EXAMPLE / "sample.txt").stderr
    assert "where l <= r" in run("rules", problem).stdout


@pytest.mark.parametrize(
    "sample",
    ["예제 입력 1\r\n3 \r\n\r\n5\t1 9".encode(code) for code in ("utf-8-sig", "utf-16", "cp949")],
)
def test_a_sample_as_people_save_it_is_the_same_sample(tmp_path, make, sample):
    make(sample_in=sample)
    assert (tmp_path / "p/samples/1.in").read_text() == "3\n5 1 9\n"
    assert "N items of a 1..9" in (tmp_path / "p/format.txt").read_text()


def test_inputs_on_which_references_differ_are_dropped_and_counted(tmp_path, make):
    assert "differ" in make(ref2_py=SUM_OF_SET).stdout
    report = check(tmp_path / "p", tmp_path / "mine.py")
    assert report["verdict"] == "passed" and report["dropped_inputs"] > 0
    assert report["warnings"][0].startswith(f"{report['dropped_inputs']} of ")


def test_a_generators_input_is_shrunk_by_the_format_or_else_by_choosing(tmp_path, make):
    make(gen_py=GENERATOR + "print(n)\nprint(*(random.randint(1, 9) for _ in range(n)))")
    assert check(tmp_path / "p", tmp_path / "mine.py")["counterexample"]["input"].startswith("2\n")
    (tmp_path / "p/format.txt").unlink()
    found = check(tmp_path / "p", tmp_path / "mine.py")["counterexample"]
    assert int(found["input"].split()[0]) <= 4


def test_with_no_format_and_no_generator_a_pass_says_how_little_it_shows(tmp_path, make):
    assert "No format" in make(ref_py="print(len(input()))", sample_in="1.5 2.5\n").stdout
    assert "no other input" in " ".join(
        run("check", tmp_path / "p", tmp_path / "ref.py").stdout.split()
    )
    assert run("gen", tmp_path / "p").returncode == 2


@pytest.mark.parametrize("letter", "-%\\")
def test_the_command_to_run_again_keeps_odd_letters(tmp_path, make, letter):
    make(ref_py="print(len(input()))", sample_in=letter * 2, mine_py="print(1)")
    command = run("check", tmp_path / "p", tmp_path / "mine.py", "--no-lines").stdout.splitlines()[
        -1
    ]
    printed = subprocess.run(command.split(" | ")[0], shell=True, capture_output=True, text=True)
    assert printed.stdout == letter * 2 + "\n"


@pytest.mark.parametrize(
    "files, cause",
    [
        ({"ref_py": "input()\n1 // 0\n"}, "ref.py:2: it crashes: ZeroDivisionError"),
        ({"ref_py": "if\n"}, "ref.py does not compile"),
        ({"sample_out": "16\n"}, '"15" against "16"'),
        ({"gen_py": GENERATOR + "n.x\n"}, "gen.py:4: it crashes"),
        ({"gen_py": "print('x')\n"}, "ref.py:2: it crashes"),
        ({"sample_in": "\n"}, "is empty"),
    ],
)
def test_new_refuses_what_is_broken_and_leaves_nothing(tmp_path, make, files, cause):
    assert cause in make(status=2, **files).stderr
    assert [path for path in tmp_path.iterdir() if path.is_dir()] == []


def test_new_never_writes_over_a_folder(make):
    make()
    assert "is there already" in make(status=2).stderr


@pytest.mark.parametrize(
    "file, old, new, cause",
    [
        ("format.txt", "N items", "N itms", "format.txt:3:11: expected grid, lines"),
        ("format.txt", "N 1..3", "N 1..10^5", "format.txt:2:6: expected a whole number"),
        ("format.txt", "N 1..3", "N 1..9000000", "more than 3000000 values"),
        ("format.txt", "a 1..9", "a N+1..N", "gives no input that can be used"),
        (
            "problem.toml",
            "version = 1",
            "version = 2",
            "problem.toml:2:11: this folder has version 2",
        ),
        ("problem.toml", "seconds", "secs", '"secs" is not a setting'),
        ("problem.toml", '"reference.py"', '"../ref.py"', "inside the problem's folder"),
        ("problem.toml", '"reference.py"]', '"reference.py"', "problem.toml:"),
        ("reference.py", "input()\n", "input(\n", "reference.py does not compile"),
    ],
)
def test_a_broken_folder_is_an_error_and_no_verdict(tmp_path, make, file, old, new, cause):
    make()
    edit(tmp_path / "p" / file, old, new)
    result = run("check", tmp_path / "p", tmp_path / "ref.py", "--json")
    assert (result.returncode, result.stdout) == (2, "") and cause in result.stderr


def test_a_folder_of_version_1_opens_wherever_it_is_moved(tmp_path):
    shutil.copytree(ROOT / "tests/data/folder-1", tmp_path / "다른 이름")
    report = check(tmp_path / "다른 이름", EXAMPLE / "mine.py")
    assert (report["problem"], report["verdict"]) == ("다른 이름", "wrong_answer")
