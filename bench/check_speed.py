"""check against a fresh process for each of the same cases."""

import os
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from measure import PROGRAM, ROOT, Command, as_ms, print_head, print_row, seconds, words

EXAMPLES = ROOT / "examples"
CASES = 1000
VARIABLES = {"LC_ALL": "C.UTF-8"}


def write_cases(folder: Path) -> list[Path]:
    """Half are tiny and half small, much as in a default check."""
    folder.mkdir()
    for seed in range(CASES):
        size = "small" if seed % 2 else "tiny"
        command = words([PROGRAM, "gen", "maze", "--seed", seed, "--size", size])
        (folder / f"{seed}.in").write_bytes(subprocess.check_output(command))
    return sorted(folder.iterdir())


def fresh_seconds(command: Command, cases: list[Path]) -> float:
    start = time.perf_counter()
    for case in cases:
        files = [
            (os.POSIX_SPAWN_OPEN, 0, case, os.O_RDONLY, 0),
            (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0),
        ]
        child = os.posix_spawnp(str(command[0]), words(command), VARIABLES, file_actions=files)
        if os.waitpid(child, 0)[1] != 0:
            raise RuntimeError(f"{command} failed on {case}")
    return time.perf_counter() - start


def check_seconds(problem: str, solution: Path, *options: object, status: int = 0) -> float:
    """The first run fills the cache, and shows that the verdict is the one to be timed."""
    command = [PROGRAM, "check", problem, solution, *options]
    if subprocess.run(words(command), capture_output=True).returncode != status:
        raise RuntimeError(f"{solution} got an unexpected verdict")
    return seconds(command, 3)


def compare_runners(folder: Path) -> None:
    cases = write_cases(folder / "cases")
    maze = EXAMPLES / "maze"
    shutil.copy(maze / "Right.java", folder / "Main.java")
    subprocess.run(["javac", "Main.java"], cwd=folder, check=True)
    subprocess.run(["g++", "-O2", maze / "right.cpp", "-o", folder / "right"], check=True)
    runs: dict[str, Command] = {
        "right.py": ["python3", maze / "right.py"],
        "Right.java": ["java", "-cp", folder, "Main"],
        "right.cpp": [folder / "right"],
    }
    given = "--input", folder / "cases"
    print_head(f"{CASES} cases", "Fresh processes", "check", "Ratio", "With one job")
    for name, command in runs.items():
        # Java's fresh runs are slow, so a tenth of them stand for all.
        share = 10 if name.endswith(".java") else 1
        fresh = share * fresh_seconds(command, cases[::share])
        ours = check_seconds("maze", maze / name, *given)
        alone = check_seconds("maze", maze / name, *given, "--jobs", 1)
        print_row(name, as_ms(fresh), as_ms(ours), f"{fresh / ours:.1f}×", f"{fresh / alone:.1f}×")

    with_numpy = folder / "with-numpy.py"
    with_numpy.write_text("import numpy\n" + (maze / "right.py").read_text())
    heavy, plain = (check_seconds("maze", path, *given) for path in (with_numpy, maze / "right.py"))
    print(f"\nWith import numpy, right.py takes {as_ms(heavy)}: {heavy / plain:.2f} times as long.")

    wrong = maze / "never-whole-maze.py"
    one_run = fresh_seconds(["python3", wrong], cases[:100]) / 100
    report = check_seconds("maze", wrong, status=1)
    print(f"\nThe full report on {wrong.name}: {as_ms(report)}, {report / one_run:.1f} fresh runs.")


def time_default_checks() -> None:
    print_head("right.py of", "Default check", "In fresh runs on the sample")
    costs = []
    for solution in sorted(EXAMPLES.glob("*/right.py")):
        problem = solution.parent.name
        sample = ROOT / "src/problems" / problem / "sample-1.in"
        one_run = fresh_seconds(["python3", solution], [sample] * 20) / 20
        whole = check_seconds(problem, solution)
        costs.append(whole / one_run)
        print_row(problem, as_ms(whole), f"{costs[-1]:.0f}")
    print(f"\nThe median default check costs {statistics.median(costs):.0f} fresh runs.")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"] = folder
        compare_runners(Path(folder))
        time_default_checks()


if __name__ == "__main__":
    main()
