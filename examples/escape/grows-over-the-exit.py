from collections import defaultdict

STEPS = (0, 1), (0, -1), (1, 0), (-1, 0)

n, m, f = map(int, input().split())
marks = {}
for face in "floor", "east", "west", "south", "north", "top":
    for r in range(n if face == "floor" else m):
        for c, word in enumerate(input().split()):
            marks[face, r, c] = int(word)
anomalies = [list(map(int, input().split())) for _ in range(f)]

links = defaultdict(list)


def link(a, b):
    if marks.get(a) in (0, 2, 4) and marks.get(b) in (0, 2, 4):
        links[a].append(b)
        links[b].append(a)


for face, r, c in marks:
    link((face, r, c), (face, r + 1, c))
    link((face, r, c), (face, r, c + 1))
_, top, left = min(cell for cell in marks if marks[cell] == 3)
for i in range(m):
    last, back = m - 1, m - 1 - i
    link(("south", 0, i), ("top", last, i))
    link(("east", 0, i), ("top", back, last))
    link(("north", 0, i), ("top", 0, back))
    link(("west", 0, i), ("top", i, 0))
    link(("south", last, i), ("floor", top + m, left + i))
    link(("east", last, i), ("floor", top + back, left + m))
    link(("north", last, i), ("floor", top - 1, left + back))
    link(("west", last, i), ("floor", top + i, left - 1))
    for a, b in ("south", "east"), ("east", "north"), ("north", "west"), ("west", "south"):
        link((a, i, last), (b, i, 0))

covered_from = {}
for r, c, d, v in anomalies:
    turn = 0
    while marks.get(("floor", r, c)) in (0, 4):
        covered_from["floor", r, c] = min(turn, covered_from.get(("floor", r, c), turn))
        r, c, turn = r + STEPS[d][0], c + STEPS[d][1], turn + v

frontier = {cell for cell in marks if marks[cell] == 2}
seen = set()
turn = 0
while frontier and all(marks[cell] != 4 for cell in frontier):
    turn += 1
    seen |= frontier
    frontier = {to for at in frontier for to in links[at] if to not in seen}
    frontier = {cell for cell in frontier if covered_from.get(cell, turn + 1) > turn}

print(turn if frontier else -1)
