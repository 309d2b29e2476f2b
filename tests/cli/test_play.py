"""The game, in tmux."""

import pytest
from program import answer, run, sample
from terminal import Terminal

BOARD = "3 7\n.....R.\nI......\n.....R.\n"


@pytest.fixture
def terminal(tmp_path):
    (tmp_path / "board.txt").write_text(BOARD)
    session = Terminal(tmp_path)
    yield session
    session.tmux("kill-server")


def test_a_win_is_saved_as_an_input_that_solve_and_view_replay(terminal, tmp_path):
    terminal.start("play", "board.txt")
    assert "q w e   7 8 9" in terminal.wait_for("2 robots left")
    terminal.press("f")
    terminal.wait_for("Make a move first")
    terminal.press("d")
    terminal.wait_for("You won in 1 move")
    terminal.press("f", "f")
    terminal.wait_for("Saved as robots-game-2.txt")
    terminal.press("Escape")
    terminal.wait_for("restored with 0")
    saved = tmp_path / "robots-game.txt"
    assert saved.read_text() == BOARD + "6\n"
    assert run("validate", "robots", saved).returncode == 0
    assert run("solve", "robots", saved).stdout == ".......\n.I.....\n.......\n"
    assert run("view", "robots", saved, "-o", tmp_path / "game.html").returncode == 0


def test_a_loss_can_be_foreseen_undone_and_restarted(terminal):
    terminal.start("play", "-", before="printf '1 6\\nI....R\\n' |")
    terminal.wait_for("1 robot left")
    terminal.press("a")
    terminal.wait_for("would leave the board")
    terminal.press("Right", "5", "m")
    assert ".  I  !  R" in terminal.wait_for("a s d!")
    terminal.press("6")
    assert ".  .  X" in terminal.wait_for("You lost on move 3 (kraj 3)")
    terminal.press("u")
    terminal.wait_for("Move 2 ")
    terminal.press("r")
    terminal.wait_for("Move 0 ")


def test_tab_replays_the_moves_of_a_file_in_korean(terminal):
    terminal.start("play", sample("robots", "sample-3"), "--lang", "ko")
    terminal.wait_for("되돌리기")
    terminal.press("ㅂ")
    terminal.wait_for("한/영")
    terminal.press(*["Tab"] * 14)
    terminal.wait_for(answer("robots", "sample-3").strip())


def test_a_generated_board_survives_any_resize(terminal):
    terminal.start("play", "--seed", 5)
    first = terminal.wait_for("Esc quit")
    assert first.count(" R") == 16
    terminal.tmux("resize-window", "-x", 30, "-y", 5)
    terminal.wait_for("Enlarge")
    terminal.tmux("resize-window", "-x", 80, "-y", 24)
    assert terminal.wait_for("Esc quit") == first
    terminal.press("n")
    terminal.wait_for("seed 6")


@pytest.mark.parametrize("key, status", [("C-c", 130), ("C-\\", 131), ("Q", 0)])
def test_the_terminal_is_restored_however_the_game_ends(terminal, key, status):
    terminal.start("play", before="ulimit -c 0;")
    terminal.wait_for("Esc quit")
    terminal.press(key)
    assert "Esc quit" not in terminal.wait_for(f"restored with {status}")


def test_view_offers_to_open_its_page(terminal, tmp_path):
    opener = tmp_path / "xdg-open"
    opener.write_text('#!/bin/sh\necho "$1" > opened\n')
    opener.chmod(0o755)
    terminal.start("view", "maze", sample("maze"), before="DISPLAY=:9 PATH=$PWD")
    terminal.wait_for("Open it in your browser?")
    terminal.press("y", "Enter")
    terminal.wait_for("restored with 0")
    terminal.press("sleep 0.3; cat opened", "Enter")
    terminal.wait_for("/maze-replay.html")


def test_play_needs_a_terminal():
    result = run("play")
    assert result.returncode == 2 and "needs a terminal" in result.stderr
