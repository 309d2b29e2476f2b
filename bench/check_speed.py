"""check, with one job, against a fresh process for each of the same cases."""

import os
import shutil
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
    command = [PROGRAM, "check", problem, solution, "--jobs", 1, *options]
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
    print_head(f"{CASES} cases", "Fresh processes", "check", "Ratio")
    for name, command in runs.items():
        # In turns, so that a busy moment of the machine falls on both.
        rounds = [
            (fresh_seconds(command, cases), check_seconds("maze", maze / name, *given))
            for _ in range(9 if name.endswith(".cpp") else 1)
        ]
        fresh, ours = sorted(rounds, key=lambda times: times[0] / times[1])[len(rounds) // 2]
        figure = f"{fresh / ours:.1f}×"
        if name.endswith(".cpp"):
            figure = f"gridstep's share is {1 - fresh / ours:.0%}"
        print_row(name, as_ms(fresh), as_ms(ours), figure)

    wrong = maze / "never-whole-maze.py"
    one_run = fresh_seconds(["python3", wrong], cases[:100]) / 100
    report = check_seconds("maze", wrong, status=1)
    print(f"\nThe full report on {wrong.name}: {as_ms(report)}, {report / one_run:.0f} fresh runs.")


def time_default_checks() -> None:
    print_head("Right solution", "Default check")
    for solution in sorted(EXAMPLES.glob("*/[Rr]ight.*")):
        print_row(
            solution.relative_to(EXAMPLES), as_ms(check_seconds(solution.parent.name, solution))
        )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"] = folder
        compare_runners(Path(folder))
        time_default_checks()


if __name__ == "__main__":
    main()
