"""The package, the installed library and FetchContent, each used outside the checkout."""

import shutil
import subprocess

import pytest
from program import BUILD, ROOT, SANITIZED, answer, sample

pytestmark = pytest.mark.skipif(SANITIZED, reason="only a release build is installed")


def output_of(*words, **options):
    result = subprocess.run(list(map(str, words)), capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def configure_consumer(folder, *definitions):
    shutil.copytree(ROOT / "tests/consumer", folder / "source")
    output_of("cmake", "-G", "Ninja", "-S", folder / "source", "-B", folder / "build", *definitions)
    return folder / "build"


def test_the_program_in_the_deb_solves_checks_and_writes_a_page(tmp_path):
    output_of("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", tmp_path)
    [package] = tmp_path.glob("gridstep_*.deb")
    for library in ["libc6", "libcgif", "libncursesw"]:
        assert library in output_of("dpkg-deb", "-f", package, "Depends")
    assert "bubblewrap, gcc, g++" in output_of("dpkg-deb", "-f", package, "Recommends")
    output_of("dpkg-deb", "-x", package, tmp_path / "root")

    program = tmp_path / "root/usr/bin/gridstep"
    shutil.copy(ROOT / "examples/maze/right.py", tmp_path)
    shutil.copy(sample("maze"), tmp_path / "maze.in")
    assert output_of(program, "solve", "maze", "maze.in", cwd=tmp_path) == answer("maze")
    assert "passed" in output_of(program, "check", "maze", "right.py", "--lang=en", cwd=tmp_path)
    page = output_of(program, "view", "maze", "maze.in", cwd=tmp_path).strip()
    assert "<canvas" in (tmp_path / page).read_text()


def test_a_project_builds_against_the_installed_package(tmp_path):
    output_of("cmake", "--install", BUILD, "--prefix", tmp_path / "first")
    prefix = (tmp_path / "first").rename(tmp_path / "moved")
    headers = sorted(path.name for path in prefix.rglob("*.hpp"))
    assert headers == sorted(path.name for path in (ROOT / "include/gridstep").iterdir())
    build = configure_consumer(tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}")
    output_of("cmake", "--build", build)
    assert output_of(build / "consumer") == "4\ncaught on move 3\nbad input at 1:5\n"


def test_a_project_fetches_the_library_without_the_tests_dependencies(tmp_path):
    # A repository of the files as they are now, committed or not.
    origin = tmp_path / "origin"
    shutil.copytree(ROOT, origin, ignore=shutil.ignore_patterns(".*", "build*", "node_modules"))
    author = ["-c", "user.name=test", "-c", "user.email=test@localhost"]
    for words in [["init", "-b", "main"], ["add", "."], [*author, "commit", "-m", "All"]]:
        output_of("git", *words, cwd=origin)
    absent = ["GTest", "rapidcheck", "benchmark", "GIF", "CLI11", "Curses"]
    hidden = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in absent]
    build = configure_consumer(tmp_path, f"-DGRIDSTEP_URL={origin.as_uri()}", *hidden)
    # To build all of it again would take minutes. One layer shows that its paths hold here too.
    output_of("ninja", "-C", build, "gridstep_engine_model")
    steps = output_of("ninja", "-C", build, "-t", "commands", "consumer").splitlines()
    [compiling] = [step for step in steps if step.endswith("source/main.cpp")]
    assert "libgridstep.a" in steps[-1]
    output_of("sh", "-c", compiling, cwd=build)


def test_the_library_links_nothing_else(tmp_path):
    words = ["-std=c++20", "-I", ROOT / "include", ROOT / "tests/consumer/main.cpp"]
    output_of("g++", *words, BUILD / "src/libgridstep.a", "-o", tmp_path / "consumer")
    assert output_of(tmp_path / "consumer").startswith("4\n")


def test_the_manual_shows_the_program_that_is_built_here():
    assert (ROOT / "tests/consumer/main.cpp").read_text() in (ROOT / "docs/library.md").read_text()
