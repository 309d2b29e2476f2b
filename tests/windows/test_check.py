"""Verdicts on Windows."""

import pytest

from exe import PREPARED, ROOT, SAMPLE, brief_or_long, check, check_on_sample, from_linux, gist_of
from exe import run
from programs import BRIEF_EXAMPLES, EXAMPLES

ANSWER = SAMPLE.with_suffix(".out").read_text()
PRINTS_THE_ANSWER = f"print({ANSWER.strip()!r})\n"
C_ANSWER = ANSWER.replace("\n", "\\n")


@pytest.mark.parametrize("example", brief_or_long(EXAMPLES, BRIEF_EXAMPLES))
def test_an_example_gets_the_verdict_the_input_and_the_line_that_it_gets_on_linux(example):
    report = check(example.split("/")[0], ROOT / "examples" / example)
    assert gist_of(report) == from_linux("examples")[example]


@pytest.mark.parametrize("name", "Right.java right.cpp right.js right.py".split())
def test_a_function_is_called(name):
    assert check("ball", ROOT / "examples/ball" / name, "--cases", 3)["verdict"] == "passed"


def test_a_program_that_was_built_elsewhere_is_checked():
    command = f'"{PREPARED / "right.exe"}"'
    assert check("maze", "--command", command, "--cases", 10)["verdict"] == "passed"


def test_c_has_the_long_the_stack_the_qsort_and_the_system_of_a_judge(tmp_path):
    source = """
        #include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        int by_tens(const void* a, const void* b) { return *(int*)a / 10 - *(int*)b / 10; }
        int depth(int n) { volatile char pad[100] = {1}; return n ? depth(n - 1) + pad[0] : 0; }
        int main() {
          char text[30];
          int items[] = {23, 11, 22, 12, 21, 13};
          const int sorted[] = {11, 12, 13, 23, 22, 21};
          long wide = 1L << 40;
          sprintf(text, "%ld", wide);
          qsort(items, 6, sizeof(int), by_tens);
          system("pause");
          if (strcmp(text, "1099511627776") || memcmp(items, sorted, sizeof items)) return 1;
          if (depth(200000) == 200000) printf("ANSWER");
        }"""
    report = check_on_sample(tmp_path, "a.c", source.replace("ANSWER", C_ANSWER))
    assert report["verdict"] == "passed"


@pytest.mark.long
def test_overloads_for_long_and_long_long_are_not_the_solutions_fault(tmp_path):
    (tmp_path / "a.cpp").write_text("void show(long) {}\nvoid show(long long) {}\nint main() {}\n")
    result = run("check", "robots", tmp_path / "a.cpp", "--input", SAMPLE)
    assert result.returncode == 2 and "A judge takes both" in result.stderr


@pytest.mark.long
@pytest.mark.parametrize("name", ["a.c", "a.cpp"])
def test_a_crash_in_c_gets_its_line(name, tmp_path):
    source = "int board[9];\nvolatile int far = 300000000;\nint main() {\n  return board[far];\n}\n"
    report = check_on_sample(tmp_path, name, source)
    assert report["verdict"] == "runtime_error"
    assert report["crash"]["line"] == 4 and "300000000 out of bounds" in report["crash"]["cause"]


def test_cpp_has_the_names_of_a_judges_headers(tmp_path):
    source = """
        #include <cstdio>
        int main() {
          char* line = nullptr;
          size_t room = 0;
          const ulong wide = 1UL << 40;
          if (getline(&line, &room, stdin) > 0 && getchar_unlocked() > 0 && uint(wide >> 20) > 0)
            printf("ANSWER");
        }"""
    report = check_on_sample(tmp_path, "a.cpp", source.replace("ANSWER", C_ANSWER))
    assert report["verdict"] == "passed"


def test_a_python_thread_may_ask_for_a_vast_stack_and_is_waited_for(tmp_path):
    source = (
        "import threading, time\nthreading.stack_size(1 << 28)\n"
        f"def main():\n    time.sleep(0.2)\n    {PRINTS_THE_ANSWER}"
        "threading.Thread(target=main).start()\n"
    )
    assert check_on_sample(tmp_path, "a.py", source)["verdict"] == "passed"


def test_python_recurses_as_deeply_as_on_a_judge(tmp_path):
    source = (
        "import sys, functools\nsys.setrecursionlimit(10**6)\n"
        "@functools.lru_cache(None)\ndef depth(n): return n and depth(n - 1) + 1\n"
        "depth(30000)\n"
    )
    assert check_on_sample(tmp_path, "a.py", source + PRINTS_THE_ANSWER)["verdict"] == "passed"


def test_a_crash_in_python_keeps_its_korean(tmp_path):
    report = check_on_sample(tmp_path, "풀이.py", "\nraise ValueError('한글')\n")
    assert (report["crash"]["line"], report["crash"]["cause"]) == (2, "ValueError: 한글")


def test_a_source_in_cp949_is_read(tmp_path):
    source = tmp_path / "a.py"
    source.write_bytes(("assert len('한글') == 2\r\n" + PRINTS_THE_ANSWER).encode("cp949"))
    assert check("robots", source, "--input", SAMPLE)["verdict"] == "passed"


def test_a_solution_is_not_blamed_for_a_part_of_linux(tmp_path):
    (tmp_path / "a.py").write_text("import resource\n" + PRINTS_THE_ANSWER)
    result = run("check", "robots", tmp_path / "a.py")
    assert result.returncode == 2 and "uses resource, which a judge's Linux has" in result.stderr
