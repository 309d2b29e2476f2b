"""A tutor's class: a zip or a folder in, and a table, a spreadsheet and pages out."""

import csv
import io
import json
import re
import zipfile

import pytest
from planted import LISTED, plant
from program import ROOT, run

RIGHT = (ROOT / "examples/maze/right.py").read_text()
WRONG = (ROOT / "examples/maze/never-whole-maze.py").read_text()
QUICK = ["--no-lines", "--cases=170"]


def zip_of(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.fixture
def class_zip(tmp_path):
    other = plant(tmp_path, "maze", "other", LISTED["maze"]["stack-at-start"]).read_text()
    files = {
        "week3/kim/first.py": WRONG,
        "week3/kim/second.py": RIGHT,
        "week3/kim/notes.hwp": "x",
        "week3\\이영희\\=1+1.py": WRONG,
        "week3/park/hand-in.zip": zip_of({"<b>.py": other}),
        "week3/007": "x",
        "__MACOSX/week3/kim/._first.py": "x",
    }
    (tmp_path / "class.zip").write_bytes(zip_of(files))
    return tmp_path / "class.zip"


def test_a_zip_gives_a_table_a_tally_a_spreadsheet_and_a_page_for_each(tmp_path, class_zip):
    (tmp_path / "tmp").mkdir()
    words = [*QUICK, "--csv", tmp_path / "m.csv", "--report", f"{tmp_path}/out/"]
    result = run("check", "maze", class_zip, *words, env={"TMPDIR": str(tmp_path / "tmp")})
    assert result.returncode == 1 and list((tmp_path / "tmp").iterdir()) == []
    assert "week3" not in result.stdout and result.stdout.count("\nkim ") == 1
    assert re.search(r"\n  2 +Rule 4: Your solution never picks", result.stdout)

    sheet = (tmp_path / "m.csv").read_bytes()
    assert sheet.startswith(b"\xef\xbb\xbf")
    rows = {row["Solution"]: row for row in csv.DictReader(io.StringIO(sheet.decode("utf-8-sig")))}
    assert set(rows) == {"'007", "first.py", "second.py", "notes.hwp", "'=1+1.py", "<b>.py"}
    assert [rows["'=1+1.py"][key] for key in ("Folder", "Rule")] == ["이영희/", "4"]
    assert rows["notes.hwp"]["Verdict"] == "not checked"

    index = (tmp_path / "out/index.html").read_text()
    pages = [
        (tmp_path / "out" / name).read_text() for name in re.findall('href="(.*?html)"', index)
    ]
    assert len(pages) == 4 and "<b>.py" not in index + "".join(pages)
    for page in pages:
        assert sum(name in page for name in ("kim/", "park/", "이영희")) == 1
        assert str(tmp_path) not in page and "index.html" not in page


def test_a_zip_names_its_files_as_a_korean_windows_does_and_unpacks_nowhere_else(tmp_path):
    files = {"ABCD/a.py": RIGHT, "../../escaped.py": RIGHT, f"{tmp_path}/absolute.py": RIGHT}
    on_unix, on_windows = b"PK\1\2\x14\3", b"PK\1\2\x14\0"
    data = zip_of(files).replace(b"ABCD", "철수".encode("cp949")).replace(on_unix, on_windows)
    (tmp_path / "c.ZIP").write_bytes(data)
    result = run("check", "maze", "c.ZIP", "--cases=2", "--json", cwd=tmp_path)
    names = [json.loads(line)["solution"] for line in result.stdout.splitlines()]
    assert (result.returncode, len(names)) == (0, 3) and "c.ZIP/철수/a.py" in names
    assert [path.name for path in tmp_path.iterdir()] == ["c.ZIP"]


@pytest.mark.parametrize(
    "content, cause",
    [
        (lambda: b"PK junk", "not a zip"),
        (lambda: zip_of({"a.txt": ""}), "no source file"),
        (lambda: zip_of({f"{at}.py": "" for at in range(5001)}), "more than 5000"),
        (lambda: zip_of({"a.py": b"#" * (257 << 20)}), "more than 256 MB"),
    ],
)
def test_a_zip_that_cannot_be_used_is_refused(tmp_path, content, cause):
    (tmp_path / "c.zip").write_bytes(content())
    result = run("check", "maze", tmp_path / "c.zip")
    assert result.returncode == 2 and cause in result.stderr


EXPORTS = ROOT / "tests/data/class"


def marks_of(tmp_path, export):
    run("check", EXPORTS / "add", export, "--no-lines", "--cases=2", "--csv", tmp_path / "m.csv")
    return list(csv.DictReader((tmp_path / "m.csv").open(encoding="utf-8-sig")))


@pytest.mark.parametrize(
    "name, students",
    [
        ("hidden-venv", "kim lee park"),
        ("venv", "kim lee park"),
        ("unicode-path", "José 张伟 김철수 홍길동"),
        ("cp949-names", "김철수_20231234 천효창_20231234 홍철호_20231234 황창환_20231234"),
    ],
)
def test_each_student_of_an_export_has_one_row(tmp_path, name, students):
    rows = marks_of(tmp_path, EXPORTS / f"{name}.zip")
    assert [(row["Student"], row["Verdict"]) for row in rows] == [
        (one, "passed") for one in students.split()
    ]


@pytest.mark.parametrize("is_unpacked", [False, True])
@pytest.mark.parametrize(
    "name, causes",
    [
        (
            "nested",
            {"choi": "empty", "han": "hidden", "kim": "passed", "lee": "passed", "seo": "empty"},
        ),
        ("bzip2", {"kim": "passed|LZMA", "lee": "passed", "park": "passed"}),
        (
            "several-files",
            {
                "choi": "add.h: No such.*one file",
                "kim": "part of Main.*find symbol.*one file",
                "lee": "^passed[^|]*$",
                "park": "one file.*part of main",
            },
        ),
    ],
)
def test_each_student_is_told_the_true_cause(tmp_path, name, causes, is_unpacked):
    export = EXPORTS / f"{name}.zip"
    if is_unpacked:
        zipfile.ZipFile(export).extractall(export := tmp_path / "class")
    told = {}
    for row in marks_of(tmp_path, export):
        told.setdefault(row["Student"], []).append(row["Verdict"] + " " + row["Cause"])
    assert list(told) == list(causes)
    for student, cause in causes.items():
        assert re.search(cause, "|".join(told[student])), told[student]


def test_a_build_folder_is_left_out_only_beside_a_project(tmp_path):
    names = ["bin/a.py", "kim/a.py", "kim/build/made.py", "lee/out/a.py"]
    (tmp_path / "c.zip").write_bytes(zip_of({name: "print(0)" for name in names}))
    assert [row["Folder"] for row in marks_of(tmp_path, tmp_path / "c.zip")] == [
        "bin/",
        "kim/",
        "lee/out/",
    ]


def test_the_command_on_a_students_page_takes_no_file_for_an_option(tmp_path):
    (tmp_path / "c.zip").write_bytes(zip_of({"-a.py": WRONG, "b.py": RIGHT}))
    run("check", "maze", tmp_path / "c.zip", *QUICK, "--report", f"{tmp_path}/out/")
    assert "gridstep check maze ./-a.py" in (tmp_path / "out/a-py.html").read_text()


def test_a_damaged_entry_is_no_verdict(tmp_path):
    data = bytearray(zip_of({"a.py": RIGHT, "b.py": RIGHT}))
    data[200] ^= 1
    (tmp_path / "c.zip").write_bytes(data)
    result = run("check", "maze", tmp_path / "c.zip", "--cases=2")
    assert (
        result.returncode == 2 and "damaged" in result.stderr and "1 of 2 passed" in result.stdout
    )


def test_an_output_gets_the_form_that_its_name_says_or_a_reason(tmp_path):
    def check(*words):
        return run(
            "check", "maze", ROOT / "examples/maze/right.py", "--cases=1", *words, cwd=tmp_path
        )

    assert check("--report", "x.csv", "--csv", "x.html").returncode == 0
    assert (tmp_path / "x.csv").read_text().startswith("\ufeffStudent,")
    assert (tmp_path / "x.html").read_text().startswith("<!doctype")
    assert "--force" in check("--csv", "x.csv").stderr
    assert "writes no .xlsx" in check("--csv", "x.xlsx").stderr
    assert run("suite", "robots", "-o", tmp_path / "s.zip").returncode == 0
    assert "001-sample-1.in" in zipfile.ZipFile(tmp_path / "s.zip").namelist()


def test_a_member_of_a_zip_gets_no_link(tmp_path):
    (tmp_path / "class.zip").write_bytes(zip_of({"crash.py": "print(1 // 0)\n"}))
    result = run("check", "maze", "class.zip", "--links", "--sandbox=off", cwd=tmp_path)
    assert "ZeroDivisionError" in result.stdout and "crash.py:1:" not in result.stdout
