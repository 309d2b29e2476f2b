"""Exits with 42 if standard input has this problem's exact layout, within its limits.

gridstep wrote this file from the problem's format, which FORMAT holds. It does not check promises
that only playing the game can show.
"""

import json
import math
import re
import sys
from typing import Any, Iterator, NoReturn

Table = list[list[Any]]
FORMAT: Any = json.loads(r"""{{format}}""")


class Reader:
    def __init__(self, text: str) -> None:
        self.lines = text.split("\n")
        self.at = 0
        self.numbers: dict[str, int] = {}

    def fail(self, reason: str) -> NoReturn:
        print(f"line {self.at}: {reason}", file=sys.stderr)
        sys.exit(43)

    def line(self) -> str:
        self.at += 1
        if self.at >= len(self.lines):
            self.fail("the input ends too soon, or without a line feed")
        return self.lines[self.at - 1]

    def value_of(self, formula: Any) -> int:
        """The least of some sums of products."""
        return min(
            sum(math.prod(self.numbers.get(factor, factor) for factor in term) for term in terms)
            for terms in formula
        )

    def require_within(self, value: int, limits: Any) -> int:
        low, high = map(self.value_of, limits)
        if not low <= value <= high:
            self.fail(f"{value} is not from {low} to {high}")
        return value

    def number(self, word: str, limits: Any, decimals: int = 0) -> int:
        """A fraction is held without its point."""
        fraction = r"\." + "[0-9]" * decimals if decimals else ""
        if word == "-0" or not re.fullmatch("-?(0|[1-9][0-9]{0,18})" + fraction, word):
            self.fail(f"{word[:20]!r} is not a number")
        return self.require_within(int(word.replace(".", "")), limits)

    def require_blank(self) -> None:
        if self.line():
            self.fail("a blank line must stand here")

    def has_more(self, count: int, limits: Any, mark: str) -> bool:
        """Whether a line or a test follows `count` of them. Passes the mark that ends them."""
        low, high = map(self.value_of, limits)
        if count < low:
            return True
        has_ended = self.lines[self.at] == mark or (low == high and not mark)
        if has_ended and mark:
            self.line()
        elif not has_ended and count == high:
            self.fail(f"there are more than {high}")
        return not has_ended

    def value(self, words: list[str], column: Any) -> Any:
        """Takes its words from the end of the list."""
        if len(words) < max(1, len(column["ranges"])):
            self.fail("the line is too short")
        if column["choices"]:
            if words[-1] not in column["choices"]:
                self.fail(f"{words[-1][:20]!r} is not one of {column['choices']}")
            return words.pop()
        if column["letters"]:
            if column["ranges"]:
                self.require_within(len(words[-1]), column["ranges"][0])
            elif len(words[-1]) != 1:
                self.fail("one letter must stand here")
            if not set(words[-1]) <= set(column["letters"]):
                self.fail(f"only the letters {column['letters']} may stand here")
            return words.pop()
        values = [
            self.number(words.pop(), limits, column["decimals"]) for limits in column["ranges"]
        ]
        if column["key"]:
            self.numbers[column["key"]] = values[0]
        return values[0] if len(values) == 1 else tuple(values)

    def entry(self, words: list[str], columns: Any) -> list[Any]:
        values: list[Any] = []
        for column in columns:
            is_there = column["after"] is None or column["after"] == values[0]
            values.append(self.value(words, column) if is_there else None)
        return values

    def entries(self, words: list[str], section: Any, columns: Any) -> Table:
        """All that is left of a line, whose words are in reverse."""
        if section["end"] and (not words or words.pop(0) != section["end"]):
            self.fail(f"the line must end with {section['end']}")
        table: Table = []
        while words:
            table.append(self.entry(words, columns))
        return table

    def words(self, is_packed: bool = False) -> list[str]:
        """In reverse."""
        line = self.line()
        return (list(line) if is_packed or not line else line.split(" "))[::-1]

    def line_with_tail(self, section: Any, tail: Any, owner: int, entries: Table) -> list[Any]:
        words = self.words()
        values = self.entry(words, section["columns"])
        if tail is None and words:
            self.fail("the line is too long")
        if tail is not None:
            own = self.entries(words, tail, tail["columns"][1:])
            self.require_within(len(own), tail["count"])
            for column, value in zip(section["columns"], values):
                if column["offset"] == tail["length"] and value != len(own):
                    self.fail(f"the line says {value} entries, and has {len(own)}")
            entries += [[owner, *entry] for entry in own]
        return values

    def lines_of(self, section: Any, tail: Any, entries: Table) -> Table:
        """The entries of its tail go into `entries`."""
        if section["shape"] == "single":
            return [self.line_with_tail(section, tail, 0, entries)]
        table: Table = []
        while self.has_more(len(table), section["count"], section["end"]):
            table.append(self.line_with_tail(section, tail, len(table), entries))
        return table

    def grid(self, section: Any) -> Table:
        columns = section["columns"]
        is_packed = bool(columns[0]["letters"]) and not columns[0]["ranges"]
        rows: Table = []
        for _ in range(self.value_of(section["count"][1])):
            rows.append([one[0] for one in self.entries(self.words(is_packed), section, columns)])
            width = len(rows) if section["triangle"] else self.value_of(section["cols"])
            if len(rows[-1]) != width:
                self.fail(f"the row must have {width} cells")
        return rows

    def one_line(self, section: Any) -> Table:
        words = self.words(section["shape"] == "letters")
        if " " in words[:1] + words[-1:]:
            self.fail("no space may stand at an end of the line")
        table = self.entries(words, section, section["columns"])
        self.require_within(len(table), section["count"])
        return table

    def tables(self) -> "Iterator[Table]":
        entries: Table = []
        for section, after in zip(FORMAT["sections"], [*FORMAT["sections"][1:], None]):
            if section["blank"]:
                self.require_blank()
            if section["shape"] in ("single", "lines"):
                entries = []
                tail = after if after and after["shape"] == "tail" else None
                yield self.lines_of(section, tail, entries)
            elif section["shape"] == "tail":
                yield entries
            else:
                yield self.grid(section) if section["shape"] == "grid" else self.one_line(section)


def is_connected(edges: Table, vertices: int) -> bool:
    parents: dict[int, int] = {}

    def root(vertex: int) -> int:
        while parents.setdefault(vertex, vertex) != vertex:
            parents[vertex] = parents[parents[vertex]]
            vertex = parents[vertex]
        return vertex

    for one, other in edges:
        vertices -= root(one) != root(other)
        parents[root(one)] = root(other)
    return vertices <= 1


def grid_meets(grid: Table, kind: str, value: Any) -> bool:
    columns = [list(column) for column in zip(*grid)]
    if kind == "symmetric":
        return all(a == b for row, column in zip(grid, columns) for a, b in zip(row, column))
    if kind == "one":
        return sum(row.count(value) for row in grid) == 1
    cells = {
        "border": grid[0] + grid[-1] + columns[0] + columns[-1],
        "ends": [grid[0][0], grid[-1][-1]],
        "diagonal": [row[at] for at, row in enumerate(grid[: len(columns)])],
    }
    return all(cell == value for cell in cells[kind])


def list_meets(reader: Reader, table: Table, section: Any, condition: Any) -> bool:
    kind, chosen = condition["kind"], condition["columns"]
    if kind == "sorted" and section["shape"] == "tail":
        chosen = [0, *chosen]
    rows = [row for row in ([entry[at] for at in chosen] for entry in table) if None not in row]
    if kind == "connected":
        low, high = map(reader.value_of, section["columns"][chosen[0]]["ranges"][0])
        return is_connected(rows, high - low + 1)
    if kind == "sorted":
        return rows == sorted(rows)
    if kind == "distinct":
        return len(set(map(tuple, rows))) == len(rows)
    if kind == "simple":
        return len({frozenset(row) for row in rows if row[0] != row[1]}) == len(rows)
    return all({"!=": a != b, "<": a < b, "<=": a <= b}[kind] for a, b in rows)


def check_cells(reader: Reader, tables: list[Table]) -> None:
    parts = list(zip(FORMAT["sections"], tables))
    grids = [table for section, table in parts if section["shape"] == "grid"]
    cells = [
        (entry[at], column)
        for section, table in parts
        for at, column in enumerate(section["columns"])
        for entry in table
        if len(column["ranges"]) == 2 and entry[at] is not None
    ]
    seen: dict[Any, Any] = {}
    for cell, column in cells:
        row, col = (part - FORMAT["origin"] for part in cell)
        if column["empty"] and grids[0][row][col] != FORMAT["blank"]:
            reader.fail(f"the cell {cell} is not empty")
        if cell in seen and (column["apart"] or seen[cell]["apart"]):
            reader.fail(f"two things are on the cell {cell}")
        seen[cell] = column


def read_test(reader: Reader) -> None:
    tables = []
    for section, table in zip(FORMAT["sections"], reader.tables()):
        tables.append(table)
        for condition in section["conditions"]:
            if section["shape"] == "grid":
                holds = grid_meets(tables[-1], condition["kind"], condition["value"])
            else:
                holds = list_meets(reader, tables[-1], section, condition)
            if not holds:
                reader.fail(f"the condition \"{condition['kind']}\" does not hold above")
    check_cells(reader, tables)


def read_tests(reader: Reader) -> None:
    limits, mark = FORMAT["tests"], FORMAT["end"]
    if mark is None:
        count = reader.number(reader.line(), limits) if limits else 1
        limits = [[[[count]]]] * 2
    done = 0
    while reader.has_more(done, limits, mark or ""):
        read_test(reader)
        done += 1
        if FORMAT["gaps"] and reader.at + 1 < len(reader.lines):
            reader.require_blank()


def fingerprint(data: bytes) -> str:
    """FNV-1a."""
    value = 0xCBF29CE484222325
    for byte in data:
        value = (value ^ byte) * 0x100000001B3 % 2**64
    return f"{value:016x}"


def main() -> None:
    data = sys.stdin.buffer.read()
    reader = Reader(data.decode("latin-1"))
    # These inputs fit no format, and are legal by their author's word.
    if FORMAT["fingerprints"] and fingerprint(data) in FORMAT["fingerprints"]:
        sys.exit(42)
    if not FORMAT["sections"]:
        reader.fail("the problem has no format, and this is not one of its tests")
    read_tests(reader)
    if reader.lines[reader.at :] != [""]:
        reader.fail("the input goes on after its end")
    sys.exit(42)


if __name__ == "__main__":
    main()
