"""A real terminal, by way of a private tmux server."""

import os
import shlex
import subprocess

from program import PROGRAM, wait_until


class Terminal:
    def __init__(self, folder):
        self.socket = folder / "tmux.socket"
        self.tmux("new", "-d", "-x", 80, "-y", 24, "-c", folder, "bash --norc")

    def tmux(self, *words):
        command = ["tmux", "-u", "-f", "/dev/null", "-S", self.socket, *words]
        environment = {**os.environ, "LC_ALL": "C.UTF-8", "HISTFILE": "/dev/null"}
        return subprocess.check_output(list(map(str, command)), env=environment, encoding="utf-8")

    def start(self, *words, before=""):
        """Runs gridstep, and then says whether the terminal's settings are as they were."""
        command = shlex.join([str(PROGRAM), *map(str, words)])
        line = f"clear; stty -g >before; {before} {command}; s=$?; stty -g | cmp before"
        self.press(f"trap : INT; {line} && echo restored with $s", "Enter")

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def screen(self):
        return self.tmux("capture-pane", "-p")

    def wait_for(self, text):
        wait_until(lambda: text in self.screen())
        return self.screen()
