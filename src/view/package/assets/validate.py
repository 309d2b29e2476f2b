"""Exits with 42 if standard input has this problem's exact layout, within its limits.

gridstep wrote this file from the problem's format, which FORMAT holds. It does not check promises
that only playing the game can show.
"""

import json
import math
import re
import sys
from typing import Any, NoReturn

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

    def number(self, word: str, limits: Any) -> int:
        if not re.fullmatch("0|-?[1-9][0-9]{0,10}", word):
            self.fail(f"{word[:20]!r} is not a number")
        return self.require_within(int(word), limits)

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
        values = [self.number(words.pop(), limits) for limits in column["ranges"]]
        if column["key"]:
            self.numbers[column["key"]] = values[0]
        return values[0] if len(values) == 1 else tuple(values)

    def entries(self, words: list[str], count: int, columns: Any) -> Table:
        words.reverse()
        table: Table = []
        for _ in range(count):
            table.append([])
            for column in columns:
                is_there = column["after"] is None or column["after"] == table[-1][0]
                table[-1].append(self.value(words, column) if is_there else None)
        if words:
            self.fail("the line is too long")
        return table

    def words(self, is_packed: bool = False) -> list[str]:
        line = self.line()
        return list(line) if is_packed or not line else line.split(" ")

    def section(self, section: Any) -> Table:
        shape, columns = section["shape"], section["columns"]
        if shape == "single":
            return self.entries(self.words(), 1, columns)
        if shape == "letters":
            letters = self.words(True)
            return self.entries(
                letters, self.require_within(len(letters), section["count"]), columns
            )
        count = self.value_of(section["count"][1])
        if shape == "items":
            return self.entries(self.words(), count, columns)
        if shape == "lines":
            return [self.entries(self.words(), 1, columns)[0] for _ in range(count)]
        is_packed = bool(columns[0]["letters"]) and not columns[0]["ranges"]
        width = self.value_of(section["cols"])
        rows = (self.entries(self.words(is_packed), width, columns) for _ in range(count))
        return [[entry[0] for entry in row] for row in rows]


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
    for section in FORMAT["sections"]:
        tables.append(reader.section(section))
        for condition in section["conditions"]:
            if section["shape"] == "grid":
                holds = grid_meets(tables[-1], condition["kind"], condition["value"])
            else:
                holds = list_meets(reader, tables[-1], section, condition)
            if not holds:
                reader.fail(f"the condition \"{condition['kind']}\" does not hold above")
    check_cells(reader, tables)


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
    for _ in range(reader.number(reader.line(), FORMAT["tests"]) if FORMAT["tests"] else 1):
        read_test(reader)
    if reader.lines[reader.at :] != [""]:
        reader.fail("the input goes on after its end")
    sys.exit(42)


if __name__ == "__main__":
    main()
