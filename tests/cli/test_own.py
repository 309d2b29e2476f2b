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
            flag = {
                "ref": "--reference",
                "sam": "--sample",
                "gen": "--generator",
                "che": "--checker",
            }.get(name[:3])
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
    edit(problem / "format.txt", "N 1..8, M 1..8", "N 1..1000, M 1..1000")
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
    assert (tmp_path / "p/samples/1.in").read_bytes() == sample
    assert "\n  3\n  5 1 9\n" in run("rules", tmp_path / "p").stdout
    assert "N items of a 1..9" in (tmp_path / "p/format.txt").read_text()


def test_inputs_on_which_references_differ_are_dropped_and_counted(tmp_path, make):
    assert "differ" in make(ref2_py=SUM_OF_SET).stdout
    report = check(tmp_path / "p", tmp_path / "mine.py")
    assert report["verdict"] == "passed" and report["dropped_inputs"] > 0
    assert report["warnings"][0].startswith(f"{report['dropped_inputs']} of ")


def test_a_generator_in_python_is_shrunk_by_its_choices_and_any_other_by_its_seeds(tmp_path, make):
    make(gen_py=GENERATOR + "print(n)\nprint(*(random.randint(5, 9) for _ in range(n)))")
    assert check(tmp_path / "p", tmp_path / "mine.py")["counterexample"]["input"] == "2\n5 5\n"
    shutil.rmtree(tmp_path / "p")
    make(
        gen_c="int main(int c, char** v) { int n = 3 + atoi(v[1]) % 40;"
        ' printf("%d\\n", n); while (n--) printf("7 "); }'
    )
    assert check(tmp_path / "p", tmp_path / "mine.py")["counterexample"]["input"] == "3\n7 7 7\n"


@pytest.mark.parametrize(
    "sample, told",
    [
        ("10000000000\n", "N 1..10000000000\n"),
        ("2\n3 4 8 7\n1 9\n", "then count items of a 1..9"),
        ("1 2\n3 4\n0 0\n", "tests 1..3 until 0 0"),
        ("5 7\n9 4\n8 8\n", "tests 1..3 until end"),
        ("3\n7\n3 8\n8 1 0\n", "triangle N of 0..8"),
        ("2\n0.5 1.25\n3.5 2.75\n", "a 0.5..3.5, b 1.00..2.75"),
        ("2\n\n1\n5\n\n2\n6 7\n", "\nblank\nN 1..8"),
        ("the quick brown fox\n", "items of word 1..5"),
    ],
)
def test_a_draft_knows_the_formats_of_judges(tmp_path, make, sample, told):
    make(
        ref_py="for line in open(0):\n  if line.strip(): print(len(line.split()))", sample_in=sample
    )
    assert told in (tmp_path / "p/format.txt").read_text()
    made = run("gen", tmp_path / "p", "--size", "max").stdout
    assert made != sample and run("validate", tmp_path / "p", stdin=made).returncode == 0


@pytest.mark.parametrize("sample", ["2 3\n #.\n..#\n", "input output\n# 1\n", "a\n\nb \n"])
def test_spaces_and_lines_that_matter_stay_in_a_sample(tmp_path, make, sample):
    make(ref_py="print(repr(open(0).read()))", sample_in=sample)
    assert (tmp_path / "p/samples/1.out").read_text() == repr(sample) + "\n"
    assert run("solve", tmp_path / "p", tmp_path / "sample.in").stdout == repr(sample) + "\n"


@pytest.mark.parametrize(
    "name", ["statement.txt", "samples/1.out", "samples/2.in", "wrong", "util.py"]
)
def test_a_link_that_leaves_the_folder_is_refused(tmp_path, make, name):
    make()
    edit(tmp_path / "p/reference.py", "input()\n", "input()\nimport util\n")
    (tmp_path / "p" / name).unlink(missing_ok=True)
    (tmp_path / "p" / name).symlink_to(tmp_path if name == "wrong" else tmp_path / "mine.py")
    result = run("rules", tmp_path / "p")
    assert (result.returncode, result.stdout) == (2, "") and "leaves the problem's" in result.stderr


def test_a_problems_program_may_import_a_file_beside_it(tmp_path, make):
    make(
        ref_py="import util\ninput()\nprint(util.add(input()))",
        util_py="add = lambda t: sum(map(int, t.split()))",
    )
    (tmp_path / "util.py").unlink()
    assert check(tmp_path / "p", tmp_path / "mine.py")["verdict"] == "wrong_answer"


@pytest.mark.parametrize(
    "printed, mine, verdict",
    [
        ("n / 3", "f'{n / 3:.7f}'", "passed"),
        ("n / 3", "f'{n / 3:.3f}'", "wrong_answer"),
        ("f'{n / 7:g}'", "n / 7", "passed"),
        ("f'{n / 3:.2f}'", "f'{n / 3:.2f}0'", "wrong_answer"),
        ("n", "f'{n}.0'", "wrong_answer"),
        ("n * 10**9, n / 3", "n * 10**9 + 1, n / 3", "wrong_answer"),
    ],
)
def test_the_reference_shows_whether_fractions_have_a_tolerance(
    tmp_path, make, printed, mine, verdict
):
    make(
        ref_py=f"n = int(input())\nprint({printed})",
        mine_py=f"n = int(input())\nprint({mine})",
        sample_in="90\n",
    )
    report = check(tmp_path / "p", tmp_path / "mine.py")
    assert report["verdict"] == verdict
    assert any("tolerance of 1e-06" in text for text in report["warnings"]) == (verdict == "passed")


def test_a_tolerance_in_the_folder_decides(tmp_path, make):
    make(
        ref_py="print(int(input()) / 3)",
        mine_py="print(round(int(input()) / 3, 3))",
        sample_in="90\n",
    )
    edit(tmp_path / "p/problem.toml", "# tolerance = 1e-6", "tolerance = 0.001")
    assert check(tmp_path / "p", tmp_path / "mine.py")["verdict"] == "passed"


def test_with_no_format_and_no_generator_a_pass_says_how_little_it_shows(tmp_path, make):
    assert "No format" in make(ref_py="print(len(input()))", sample_in="가나다\n").stdout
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
        ({"checker_py": "exit(1)"}, "rejects the reference's own answer"),
        ({"checker_py": "exit(3)"}, "must exit with 0, 1 or 2"),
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
        ("format.txt", "N 1..8", "N 1..10^19", "format.txt:2:6: expected a number that 64 bits"),
        ("format.txt", "N 1..8", "N 1..9000000", "more than 3000000 values"),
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


@pytest.mark.parametrize("name", ["stretch", "drafted", "generated"])
def test_a_folder_of_version_1_opens_wherever_it_is_moved(tmp_path, name):
    folder = shutil.copytree(ROOT / "tests/data/released/problem-1" / name, tmp_path / "다른 이름")
    assert (
        run("solve", folder, folder / "samples/1.in").stdout
        == (folder / "samples/1.out").read_text()
    )
    report = check(folder, folder / "reference.py", "--cases=120")
    assert (report["problem"], report["verdict"], report["cases"]) == ("다른 이름", "passed", 120)
