"""Times whole processes, and prints tables."""

import json
import shlex
import subprocess
import tempfile
from pathlib import Path
from typing import Sequence

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build"
PROGRAM = BUILD / "gridstep"

Command = Sequence[object]


def words(command: Command) -> list[str]:
    return [str(word) for word in command]


def seconds(command: Command, runs: int) -> float:
    """The median wall time. Status 1 is a finding, and no error."""
    with tempfile.NamedTemporaryFile() as result:
        options = ["-N", "-i", "--warmup=1", f"--runs={runs}", f"--export-json={result.name}"]
        line = shlex.join(words(command))
        subprocess.run(["hyperfine", *options, line], check=True, capture_output=True)
        return float(json.load(result)["results"][0]["median"])


def output_and_megabytes(command: Command, piped: bytes = b"") -> tuple[bytes, float]:
    """GNU time starts it, since a child's peak includes its parent's memory."""
    timed = ["/usr/bin/time", "-f", "%M", *words(command)]
    result = subprocess.run(timed, input=piped, check=True, capture_output=True)
    return result.stdout, int(result.stderr.split()[-1]) / 1024


def print_row(*cells: object) -> None:
    print("| " + " | ".join(words(cells)) + " |", flush=True)


def print_head(*titles: str) -> None:
    print()
    print_row(*titles)
    print("|---" * len(titles) + "|")


def as_ms(time: float) -> str:
    return f"{1000 * time:.{1 if time < 0.1 else 0}f} ms"
