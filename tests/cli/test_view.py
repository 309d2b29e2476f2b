"""What view writes, and what it refuses. tests/browser looks inside the pages."""

from xml.etree import ElementTree

import pytest
from program import PROBLEMS, run, sample


def long_game(side, moves):
    return f"{side} {side}\nI" + "\n".join(["." * side] * side)[1:] + "\n" + "5" * moves + "\n"


def texts_of(svg):
    return " ".join(ElementTree.parse(svg).getroot().itertext())


def test_without_a_name_the_page_gets_a_new_file(tmp_path):
    names = [run("view", "maze", sample("maze"), cwd=tmp_path).stdout for _ in range(2)]
    assert names == ["maze-replay.html\n", "maze-replay-2.html\n"]
    assert (tmp_path / "maze-replay-2.html").read_text().startswith("<!doctype html>")


@pytest.mark.parametrize("problem", PROBLEMS)
def test_a_storyboard_is_well_formed_and_tells_the_game(problem, tmp_path):
    assert run("view", problem, sample(problem), "-o", tmp_path / "a.svg").returncode == 0
    assert "Start" in texts_of(tmp_path / "a.svg")


def test_a_storyboard_has_only_the_chosen_turns(tmp_path):
    story = tmp_path / "a.svg"
    run("view", "maze", sample("maze"), "-o", story, "--turns", "2,5")
    assert [turn for turn in range(9) if f"Second {turn}:" in texts_of(story)] == [2, 5]
    assert "no turn 50" in run("view", "maze", sample("maze"), "-o", story, "--turns=1,50").stderr


@pytest.mark.parametrize("name", ["a.html", "a.svg", "a.gif"])
def test_only_an_earlier_picture_is_replaced_without_force(name, tmp_path):
    target = tmp_path / name
    words = ["view", "robots", sample("robots"), "-o", target]
    target.write_text("my own")
    assert "--force" in run(*words).stderr
    assert target.read_text() == "my own"
    assert run(*words, "--force").returncode == 0
    assert run(*words).returncode == 0
    target.write_bytes(b" " + target.read_bytes())
    assert "--force" in run(*words).stderr


def test_a_link_is_written_through(tmp_path):
    (tmp_path / "link.svg").symlink_to("new.svg")
    assert run("view", "maze", sample("maze"), "-o", tmp_path / "link.svg").returncode == 0
    assert (tmp_path / "link.svg").is_symlink() and "Start" in texts_of(tmp_path / "new.svg")


def test_a_report_never_replaces_the_solution(tmp_path):
    solution = tmp_path / "a.py"
    solution.write_text("print(1)")
    assert run("check", "maze", solution, "--report", solution).returncode == 2
    assert solution.read_text() == "print(1)"


def test_a_large_run_gets_a_window_and_some_turns(tmp_path):
    page = tmp_path / "a.html"
    result = run("view", "robots", "-o", page, stdin=long_game(1000, 100_000))
    assert result.returncode == 0 and "--from and --to" in result.stderr
    assert page.stat().st_size < 2_000_000


def test_asking_for_too_much_is_refused(tmp_path):
    result = run("view", "robots", "-o", tmp_path / "a.gif", "--to", 9999, stdin=long_game(3, 9999))
    assert result.returncode == 2 and "--to" in result.stderr
    assert ".svg" in run("view", "maze", sample("maze"), "-o", tmp_path / "a.png").stderr
    assert not list(tmp_path.iterdir())
