"""A solution gets the verdict that a plain run earns, and words that the evidence bears out."""

import json
import os
import resource
import shutil
import subprocess
import sys
import unicodedata

import pytest
from program import FAULTS, ROOT, check, needs_sandbox, run

EXAMPLES = ROOT / "examples"
MAZE = (EXAMPLES / "maze/right.py").read_text()
ROBOTS = (EXAMPLES / "robots/right.py").read_text()
ROBOTS_C = (EXAMPLES / "robots/right.c").read_text()
MAZE_JAVA = (EXAMPLES / "maze/Right.java").read_text()
READS_FILE = "import sys\nsys.stdin = open('input.txt')\n"
either_way = pytest.mark.parametrize("sandbox", ["--sandbox=auto", "--sandbox=off"])


@pytest.fixture
def source(tmp_path):
    def write(name, text, encoding="utf-8"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return write


def hints(report):
    return [hint["id"] for hint in report["hints"]]


def assert_passes(report, warning=None):
    assert report["verdict"] == "passed", report
    assert [warning in text for text in report["warnings"]] == ([True] if warning else [])


@pytest.mark.parametrize(
    "name", ["maze-cp949.py", "ball-utf16-emoji.py", "ball-function.c", "ball-deep-recursion.py"]
)
def test_a_right_solution_passes(name):
    assert_passes(check(name.split("-")[0], FAULTS / name))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
@pytest.mark.parametrize(
    "name, start",
    [
        ("maze/right.py", "똠 = '미로'\nassert len(똠) == 2\n"),
        ("maze/right.cpp", 'static_assert(sizeof "똠" == 4); int 미로;\n'),
        ("maze/Right.java", "// 똠\n"),
        ("robots/right.c", "int 미로; // 똠\n"),
        ("robots/right.js", "const 미로 = '똠';\nif (미로.length !== 1) throw 1;\n"),
    ],
)
def test_a_source_may_be_saved_as_windows_saves_it(source, name, start, encoding):
    text = (start + (EXAMPLES / name).read_text()).replace("\n", "\r\n")
    path = source(name, text, encoding)
    assert check(path.parent.name, path, "--cases=2")["verdict"] == "passed"


@pytest.mark.parametrize("encoding", ["cp949", "latin-1", "utf-8"])
def test_a_coding_line_stays_as_it_is(source, encoding):
    comment = "café" if encoding == "latin-1" else "미로"
    first = f"# coding: {encoding} {comment}\nassert b'# coding' in open(__file__, 'rb').read(8)\n"
    assert_passes(check("maze", source("a.py", first + MAZE, encoding), "--cases=2"))


def test_comments_in_two_encodings_do_no_harm(tmp_path):
    comments = "// 가\n".encode() + "// 나\n".encode("cp949")
    (tmp_path / "a.c").write_bytes(comments + ROBOTS_C.encode())
    assert_passes(check("robots", tmp_path / "a.c", "--cases=2"))


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32"])
def test_an_encoding_that_would_take_a_guess_is_named(source, encoding):
    result = run("check", "maze", source("a.py", MAZE, encoding))
    assert result.returncode == 2 and "Save it as UTF-8" in result.stderr


def test_a_source_that_is_too_large_is_told_the_limit(source):
    result = run("check", "maze", source("a.py", "#" * (4 << 20) + "\n"))
    assert result.returncode == 2 and "at most 4 MB" in result.stderr


def test_a_starved_process_is_not_a_sleeping_one():
    one_core = ["taskset", "-c", min(os.sched_getaffinity(0))]
    solutions = [FAULTS / "robots-half-second.c"] * 8
    result = run(
        "check", "robots", *solutions, "--time-limit=1", "--cases=1", "--jobs=8", before=one_core
    )
    assert result.returncode == 0, result.stdout


@either_way
@pytest.mark.parametrize("variable", ["HOME", "PYTHONUSERBASE", "PYTHONPATH"])
def test_the_users_own_python_modules_are_found(tmp_path, source, sandbox, variable):
    env = {variable: str(tmp_path / "mine")}
    words = ["python3", "-m", "site", "--user-site"]
    site = subprocess.run(words, env={**os.environ, **env}, capture_output=True, text=True).stdout
    source((env[variable] if variable == "PYTHONPATH" else site.strip()) + "/fastio.py", "")
    assert_passes(
        check("maze", source("a.py", "import fastio\n" + MAZE), "--cases=2", sandbox, env=env)
    )


@either_way
def test_output_that_is_not_flushed_is_lost_whatever_the_users_environment(source, sandbox):
    path = source("a.py", MAZE + "import os\nos._exit(0)\n")
    report = check("maze", path, "--cases=2", sandbox, env={"PYTHONUNBUFFERED": "1"})
    assert report["verdict"] == "wrong_answer"


@either_way
def test_the_users_own_headers_are_found(tmp_path, source, sandbox):
    source("headers/fastio.h", "")
    path = source("a.c", f"#include <fastio.h> // {sandbox}\n" + ROBOTS_C)
    assert_passes(
        check("robots", path, "--cases=2", sandbox, env={"CPATH": str(tmp_path / "headers")})
    )


def test_a_virtual_environment_may_reach_its_python_through_links(tmp_path, source):
    real = tmp_path / "pythons/3.1.4"
    (real / "bin").mkdir(parents=True)
    shutil.copy("/usr/bin/python3", real / "bin")
    (real / "lib").symlink_to("/usr/lib")
    (tmp_path / "pythons/3.1").symlink_to(real)
    (tmp_path / "venv/bin").mkdir(parents=True)
    (tmp_path / "venv/bin/python").symlink_to(tmp_path / "pythons/3.1/bin/python3")
    (tmp_path / "venv/bin/python3").symlink_to("python")
    source("venv/pyvenv.cfg", f"home = {tmp_path}/pythons/3.1/bin\n")
    source("venv/lib/python{}.{}/site-packages/fastio.py".format(*sys.version_info), "")
    env = {"PATH": f"{tmp_path}/venv/bin:/usr/bin"}
    assert_passes(check("maze", source("a.py", "import fastio\n" + MAZE), "--cases=2", env=env))


def test_a_solution_may_raise_its_own_stack_limit(source):
    start = "import resource\nresource.setrlimit(resource.RLIMIT_STACK, (1 << 29, %d))\n"
    hard = resource.getrlimit(resource.RLIMIT_STACK)[1]
    assert_passes(check("maze", source("a.py", start % hard + MAZE), "--cases=2"))


@needs_sandbox
def test_a_command_may_take_its_time_to_fill_a_build_cache(source):
    script = source(
        "build.sh", 'test -e "$HOME/built" || { sleep 3; touch "$HOME/built"; }\npython3 "$1"\n'
    )
    words = [
        EXAMPLES / "maze/right.py",
        "--command",
        f"sh {script}",
        "--time-limit=0.5",
        "--cases=3",
    ]
    assert_passes(check("maze", *words))


def test_a_command_that_builds_on_every_run_gets_advice(source):
    script = source("build.sh", 'sleep 1.5\npython3 "$1"\n')
    words = [
        EXAMPLES / "maze/right.py",
        "--command",
        f"sh {script}",
        "--time-limit=0.1",
        "--cases=1",
    ]
    assert hints(check("maze", *words)) == ["compile-first"]


def test_c_may_call_gets():
    assert check("robots", FAULTS / "robots-gets.c")["verdict"] == "wrong_answer"


@pytest.mark.parametrize("name", ["a.js", "a.mjs"])
def test_javascript_may_await_at_the_top(source, name):
    text = (
        (EXAMPLES / "robots/right.js")
        .read_text()
        .replace('require("readline")', '(await import("readline"))')
    )
    assert "await" in text
    assert_passes(check("robots", source(name, text), "--cases=2"))


@either_way
@pytest.mark.parametrize(
    "name, text",
    [
        ("a.py", READS_FILE + MAZE),
        (
            "a.cpp",
            '#include <cstdio>\nauto file = freopen("input.txt", "r", stdin);\n'
            + (EXAMPLES / "maze/right.cpp").read_text(),
        ),
        (
            "a.java",
            MAZE_JAVA.replace(
                "IOException {\n    n =",
                'IOException {\ninput = new StreamTokenizer(new FileReader("input.txt")); n =',
            ),
        ),
    ],
    ids=["py", "cpp", "java"],
)
def test_codetree_lets_a_solution_read_input_txt(tmp_path, source, sandbox, name, text):
    source("input.txt", "mine")
    assert_passes(
        check("maze", source(name, text), "--cases=9", sandbox, cwd=tmp_path), "input.txt"
    )
    assert (tmp_path / "input.txt").read_text() == "mine"


def test_the_logic_behind_input_txt_is_checked(source):
    path = source("a.py", READS_FILE + (EXAMPLES / "maze/never-whole-maze.py").read_text())
    report = check("maze", path)
    assert (report["diagnoses"][0]["id"], hints(report)) == ("square-never-whole-board", [])


def test_other_judges_do_not_let_it(source):
    report = check("robots", source("a.py", READS_FILE + ROBOTS), "--cases=9")
    assert (report["verdict"], hints(report)) == ("runtime_error", ["opens-a-file"])
    assert "Line 2" in report["hints"][0]["message"] and "all 9 inputs" in report["warnings"][0]


def test_no_judge_has_a_file_of_another_name(source):
    report = check("maze", source("a.py", READS_FILE.replace("input", "sample_input") + MAZE))
    assert (report["verdict"], hints(report)) == ("runtime_error", ["opens-a-file"])


@pytest.mark.parametrize("end, verdict", [("", "passed"), ("[][0]\n", "runtime_error")])
def test_a_file_that_is_read_only_if_it_is_there_is_not_offered(source, end, verdict):
    start = "import os, sys\nif os.path.exists('input.txt'): sys.stdin = open('input.txt')\n"
    report = check("robots", source("a.py", start + ROBOTS + end), "--cases=2")
    assert (report["verdict"], report["warnings"], hints(report)) == (verdict, [], [])


@either_way
@pytest.mark.parametrize("start", ["open('log', 'x')", "import tempfile; tempfile.TemporaryFile()"])
def test_a_solution_may_write_files_of_its_own(tmp_path, source, sandbox, start):
    path = source("a.py", start + "\n" + MAZE)
    assert check("maze", path, "--cases=3", sandbox, cwd=tmp_path)["verdict"] == "passed"
    assert list(tmp_path.iterdir()) == [path]


def test_a_solution_that_is_wrong_by_chance_is_told_so():
    report = check("robots", FAULTS / "robots-sometimes-wrong.py", "--cases=600")
    assert any("its output varies" in text for text in report["warnings"])
    assert report["diagnoses"] == []


def test_a_shutdown_hook_runs(source):
    hook = 'Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print("elapsed")));'
    text = f"public class Main {{ public static void main(String[] words) {{ {hook} }} }}"
    report = check(FAULTS / "sum", source("Main.java", text))
    assert (report["verdict"], report["counterexample"]["actual"]) == ("wrong_answer", "elapsed")


def test_what_python_prints_as_it_ends_is_seen(source):
    start = "class Timer:\n    def __del__(self): print('elapsed')\ntimer = Timer()\n"
    assert check("maze", source("a.py", start + MAZE), "--cases=5")["verdict"] == "wrong_answer"


@pytest.mark.parametrize(
    "name, text, line, cause",
    [
        ("a.py", (FAULTS / "maze-crash-in-thread.py").read_text(), 6, "IndexError"),
        (
            "a.java",
            "public class Main { public static void main(String[] words) {\n"
            "new Thread(() ->\nwords[1].trim()).start(); }}",
            3,
            "java.lang.ArrayIndex",
        ),
        (
            "a.java",
            "public class Main {\nstatic int[] all = new int[-1];\n"
            "public static void main(String[] words) {}}",
            2,
            "java.lang.NegativeArraySize",
        ),
        ("a.js", "(async () => {\nawait 0;\nnull.size;\n})();", 3, "TypeError"),
        (
            "a.cpp",
            "#include <thread>\nint main() { std::thread([] {\n"
            "*(volatile int*)0 = 1;\n}).join(); }",
            3,
            "store to null",
        ),
    ],
    ids=["py", "java", "java-static", "js", "cpp"],
)
def test_a_crash_outside_main_is_shown_with_its_line(source, name, text, line, cause):
    report = check("maze", source(name, text))
    assert (report["crash"]["line"], hints(report)) == (line, [])
    assert report["crash"]["cause"].startswith(cause)


@pytest.mark.parametrize(
    "text, warning",
    [
        ("package a.b;\n" + MAZE_JAVA, "package line"),
        (MAZE_JAVA.replace("class Main", "class Maze"), "looks for Main"),
    ],
    ids=["package", "name"],
)
def test_java_that_the_judge_rejects_passes_with_a_warning(source, text, warning):
    assert_passes(check("maze", source("a.java", text), "--cases=2"), warning)


def test_a_path_to_standard_input_is_no_file():
    assert hints(check("robots", FAULTS / "robots-stdin-by-platform.js")) == []


@pytest.mark.parametrize(
    "name, text, hint, words",
    [
        ("a.c", (FAULTS / "robots-void-main.c").read_text(), "void-main", "int main"),
        ("a.cpp", "void main() {}", "void-main", "int main"),
        ("a.c", ROBOTS_C.replace("return 0", "return 1"), "exit-status", "return 0"),
        ("a.c", ROBOTS_C.replace("scanf", "scanf_s"), "windows-only", "Use scanf"),
        ("a.cpp", ROBOTS_C.replace("scanf", "scanf_s"), "windows-only", "Use scanf"),
        ("a.cpp", '#include "stdafx.h"\n', "windows-only", "Visual Studio"),
        ("a.cpp", '#include "mine.h"\n', "one-file", "mine.h"),
        ("a.py", "import mine\n", "one-file", "mine.py"),
    ],
    ids=lambda value: value if len(value) < 16 else "",
)
def test_a_habit_from_an_editor_gets_a_sentence(source, name, text, hint, words):
    source("mine.py", "")
    path = source(name, text)
    assert hints(check("robots", path)) == [hint]
    assert words in " ".join(run("check", "robots", path).stdout.split())


def test_other_files_in_a_folder_are_named_and_the_rest_goes_on(tmp_path, source):
    others = [source(name, "").name for name in ["a.rb", "b.txt", "c.ipynb"]]
    for count in (1, 2):
        source(f"{count}.py", MAZE)
        for form in ([], ["--json"]):
            result = run("check", "maze", tmp_path, "--cases=1", *form)
            lines = (result.stdout + result.stderr).splitlines()
            assert result.returncode == 0
            for name in others:
                assert any(name in line and "not checked" in line for line in lines)


def test_decomposed_hangul_names_are_shown_and_sorted_as_composed_ones(tmp_path, source):
    def table(folder, forms):
        for name, form in zip(["가람.py", "나래.py", "한별.py"], forms):
            source(f"{folder}/{unicodedata.normalize(form, name)}", MAZE)
        return run("check", "maze", ".", "--cases=1", cwd=tmp_path / folder).stdout

    assert table("mixed", ["NFD", "NFC", "NFD"]) == table("composed", ["NFC"] * 3)
    lines = run("check", "maze", "mixed", "--cases=1", "--json", cwd=tmp_path).stdout.splitlines()
    assert all((tmp_path / json.loads(line)["solution"]).exists() for line in lines)
