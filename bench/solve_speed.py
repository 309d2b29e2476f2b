"""solve against the baseline on each workload, and alone on shapes that could be traps."""

import subprocess
import sys
import tempfile
from pathlib import Path

from measure import BUILD, PROGRAM, as_ms, output_and_megabytes, print_head, print_row, seconds

WORKLOADS = """robots-dense robots-sparse maze-crowd maze-spin ball-long ball-judge robots-judge
maze-judge""".split()
SHAPES = """robots-row robots-column robots-empty maze-million maze-wide maze-long maze-full
robots-dense-10 maze-crowd-10 ball-judge-10""".split()


def write_input(name: str, seed: str, file: Path) -> list[object]:
    """Gives the operands that solve it."""
    with file.open("wb") as output:
        subprocess.run([BUILD / "bench/workloads", name, seed], stdout=output, check=True)
    return [name.split("-")[0], file]


def compare(name: str, seed: str, file: Path) -> None:
    operands = write_input(name, seed, file)
    ours, theirs = [PROGRAM, "solve", *operands], [BUILD / "bench/baseline", *operands]
    expected, their_peak = output_and_megabytes(theirs)
    answer, peak = output_and_megabytes(ours)
    piped_answer, piped_peak = output_and_megabytes(ours[:-1], file.read_bytes())
    if answer != expected or piped_answer != expected:
        sys.exit(f"{name}: the answer differs from the baseline's")
    is_small = name.endswith("judge")
    slow, fast = seconds(theirs, 100 if is_small else 3), seconds(ours, 100 if is_small else 20)
    reading = seconds(["wc", "-l", file], 20)
    memory = f"{their_peak:.0f} MB", f"{max(peak, piped_peak):.0f} MB"
    print_row(name, as_ms(slow), as_ms(fast), f"{slow / fast:.1f}×", as_ms(reading), *memory)


def try_shape(name: str, seed: str, file: Path) -> None:
    command = [PROGRAM, "solve", *write_input(name, seed, file)]
    peak = output_and_megabytes(command)[1]
    size = f"{file.stat().st_size / 1e6:.0f} MB"
    print_row(name, size, as_ms(seconds(command, 2)), f"{peak:.0f} MB")


def main(seed: str = "1") -> None:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "input"
        titles = "Baseline", "gridstep", "Ratio", "Reading", "Baseline's peak", "gridstep's peak"
        print_head("Workload", *titles)
        for name in WORKLOADS:
            compare(name, seed, file)
        print_head("Shape", "Input", "gridstep", "Peak")
        for name in SHAPES:
            try_shape(name, seed, file)


if __name__ == "__main__":
    main(*sys.argv[1:])
