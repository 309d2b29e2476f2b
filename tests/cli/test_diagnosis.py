"""Solutions with planted mistakes get the right diagnosis, and others get none."""

import re

import pytest
from planted import LISTED, SLIPS, UNLISTED, plant
from planted.maze import OTHER_FORMS
from program import PROBLEMS, ROOT, check, run

EVERY_LISTED = [(problem, name) for problem in PROBLEMS for name in LISTED[problem]]


def ids(report):
    return [diagnosis["id"] for diagnosis in report["diagnoses"]]


@pytest.mark.parametrize("problem, name", EVERY_LISTED)
def test_one_mistake_is_named_and_shrunk(tmp_path, problem, name):
    report = check(problem, plant(tmp_path, problem, name, LISTED[problem][name]))
    assert ids(report) == [name]
    found = report["counterexample"]
    assert len(found["input"]) <= 130
    assert found["shrink_runs"] <= 250
    for case in [found, *report["diagnoses"]]:
        assert run("validate", problem, stdin=case["input"]).returncode == 0
        assert (
            run("solve", problem, stdin=case["input"]).stdout == case["expected"] != case["actual"]
        )


@pytest.mark.parametrize("problem", PROBLEMS)
def test_the_suite_catches_the_rarest_mistake(tmp_path, problem):
    name, edits = [*LISTED[problem].items()][-1]
    assert run("suite", problem, "-o", tmp_path / "suite").returncode == 0
    solution = plant(tmp_path, problem, name, edits)
    assert check(problem, solution, "--input", tmp_path / "suite")["counterexample"]


@pytest.mark.parametrize("problem", PROBLEMS)
def test_every_documented_mistake_is_planted(problem):
    page = (ROOT / f"docs/problems/{problem}.md").read_text()
    assert set(re.findall(r"^### (\S+)", page, re.M)) <= {*LISTED[problem], *SLIPS[problem]}


@pytest.mark.parametrize(
    "problem, names",
    [
        ("maze", ["square-never-whole-board", "stack-merged"]),
        ("maze", ["direction-choice", "tie-column-first"]),
        ("maze", ["rotate-after-last-exit", "runners-block"]),
        ("maze", ["extra-output", "walls-do-not-wear", "stack-at-start"]),
        ("robots", ["pair-only-explosion", "turn-off-by-one"]),
        ("ball", ["int32-product", "wall-growth-reset"]),
    ],
)
def test_several_mistakes_are_all_named(tmp_path, problem, names):
    report = check(problem, plant(tmp_path, problem, "several", *map(LISTED[problem].get, names)))
    assert sorted(ids(report)) == sorted(names)


@pytest.mark.parametrize("problem, name", [(p, name) for p in PROBLEMS for name in UNLISTED[p]])
def test_an_unlisted_bug_gets_no_invented_cause(tmp_path, problem, name):
    report = check(problem, plant(tmp_path, problem, name, UNLISTED[problem][name]))
    assert report["counterexample"]
    assert ids(report) == []


@pytest.mark.parametrize(
    "name, said",
    [
        ("size-10", "fails only when N is at least 10"),
        ("strength-9-is-empty", "a wall has a strength of at least 9"),
        ("always-wrong", "nearly every input"),
    ],
)
def test_what_the_shrinker_could_not_take_away_is_said(tmp_path, name, said):
    assert said in " ".join(
        check("maze", plant(tmp_path, "maze", name, UNLISTED["maze"][name]))["notes"]
    )


@pytest.mark.parametrize("problem, name", [(p, name) for p in PROBLEMS for name in SLIPS[p]])
def test_a_slip_gets_a_hint_and_no_rule(tmp_path, problem, name):
    report = check(problem, plant(tmp_path, problem, name, SLIPS[problem][name]))
    assert ([hint["id"] for hint in report["hints"]], ids(report)) == ([name], [])


def test_a_slip_gets_its_hint_beside_a_mistake_that_spoils_most_inputs(tmp_path):
    edits = SLIPS["maze"]["exit-from-zero"], LISTED["maze"]["rotate-counterclockwise"]
    hints = check("maze", plant(tmp_path, "maze", "both", *edits))["hints"]
    assert [hint["id"] for hint in hints] == ["exit-from-zero"]


@pytest.mark.parametrize("name", OTHER_FORMS)
def test_another_form_of_a_maze_mistake_is_named(tmp_path, name):
    solution = plant(tmp_path, "maze", name, OTHER_FORMS[name])
    assert ids(check("maze", solution, "--time-limit", "0.3")) == [name]


@pytest.mark.parametrize("problem", PROBLEMS)
def test_every_problem_has_a_wrong_example_that_gets_a_name(problem):
    examples = (ROOT / "examples" / problem).iterdir()
    wrong = [path for path in examples if path.stem.lower() not in ("right", "sample")]
    assert wrong and all(ids(check(problem, path)) for path in wrong)


def test_the_report_shows_the_variant_beside_the_rules_in_both_languages():
    solution = ROOT / "examples/maze/never-whole-maze.py"
    text = run("check", "maze", solution).stdout
    assert "Rule 4. Your solution never picks a square as large as the whole maze" in text
    assert re.search("What should happen +What gives your output", text)
    assert len(text.splitlines()) < 60
    assert "규칙 4. 미로 전체" in run("check", "maze", solution, "--lang", "ko").stdout
