"""The programs of the suite, and what plain runs make of them. Nothing of gridstep's runs here.

As a script, it prints the programs of the given languages with their outcomes, as JSON.
"""

import hashlib
import json
import os
import resource
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "tests/data"
KEPT = ROOT / "build/plain-runs"
SAMPLES = [ROOT / "src/problems/robots" / f"sample-{number}.in" for number in (1, 2, 3)]
MEGABYTES = {".c": 128, ".cpp": 128, ".py": 256, ".java": 256, ".js": 256}


def programs(folder, language="*"):
    return sorted(path for path in DATA.glob(f"{folder}/{language}/*") if path.stem != "solve")


def name_of(program):
    return f"{program.parent.name}/{program.stem}"


def source_of(program):
    """A style has a mark where the game goes, so that all styles of a language share one."""
    solve = program.with_stem("solve")
    text = program.read_text()
    return text.replace("@solve@\n", solve.read_text()) if solve.exists() else text


def write_source(program, folder):
    path = folder / ("Main.java" if program.suffix == ".java" else "solution" + program.suffix)
    path.write_text(source_of(program))
    return path


def write_inputs(folder):
    """The samples, the largest board, and a text that no runtime reads in one piece."""
    rows = ["I" + "." * 99] + ["." * 100] * 98 + ["." * 98 + "RR"]
    largest = "\n".join(["100 100", *rows, "5" * 50, ""])
    texts = [path.read_text() for path in SAMPLES]
    texts += [largest, texts[0].replace("\n", " " * 200_000 + "\n", 1)]
    paths = [folder / f"{number}.in" for number in range(len(texts))]
    for path, text in zip(paths, texts):
        path.write_text(text)
    return paths


def succeeds(*command):
    return subprocess.run(command, capture_output=True).returncode == 0


def build(source):
    """Gives the command that docs/running.md states."""
    program = source.with_name("program")
    usual = ["-O2", "-DONLINE_JUDGE", "-pthread", source, "-o", program]
    if source.suffix == ".c":
        assert succeeds("gcc", "-std=gnu11", "-fpermissive", *usual, "-lm")
    elif source.suffix == ".cpp":
        assert succeeds("g++", "-std=gnu++17", *usual) or succeeds("g++", "-std=gnu++20", *usual)
    elif source.suffix == ".java":
        assert succeeds("javac", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", source)
        options = ["-Xss64m", "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1"]
        return ["java", *options, "-cp", source.parent, "Main"]
    elif source.suffix == ".js":
        is_script = succeeds("node", "--check", source.replace(source.with_suffix(".cjs")))
        script = source.with_suffix(".cjs")
        return ["node", script if is_script else script.replace(source.with_suffix(".mjs"))]
    else:
        return ["python3", source]
    return [program]


def run(command, suffix, path):
    """Gives the status and the output."""
    hard = resource.getrlimit(resource.RLIMIT_STACK)[1]
    stack = [] if suffix in (".java", ".js") else [f"--stack={MEGABYTES[suffix] << 19}:{hard}"]
    with open(path) as file:
        result = subprocess.run(
            ["prlimit", "--core=0", *stack, *command],
            stdin=file,
            capture_output=True,
            cwd="/",
            env={"PATH": os.environ["PATH"], "LC_ALL": "C.UTF-8"},
            timeout=60,
        )
    return result.returncode, result.stdout.decode()


def outcomes(program, inputs):
    """The page's tests need them too, so they are kept until scripts/test-runners runs again."""
    texts = [program.suffix, source_of(program), *(path.read_text() for path in inputs)]
    kept = KEPT / hashlib.sha256(json.dumps(texts).encode()).hexdigest()
    if not kept.exists():
        with tempfile.TemporaryDirectory() as folder:
            command = build(write_source(program, Path(folder)))
            made = [run(command, program.suffix, path) for path in inputs]
        KEPT.mkdir(parents=True, exist_ok=True)
        kept.write_text(json.dumps(made))
    return [tuple(outcome) for outcome in json.loads(kept.read_text())]


def described(inputs, program):
    runs = [
        {"input": path.read_text(), "status": status, "output": output}
        for path, (status, output) in zip(inputs, outcomes(program, inputs))
    ]
    return {"name": name_of(program), "source": source_of(program), "runs": runs}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        describe = partial(described, write_inputs(Path(scratch)))
        chosen = [program for name in sys.argv[1:] for program in programs("styles", name)]
        json.dump(list(pool.map(describe, chosen)), sys.stdout)
