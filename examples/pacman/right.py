from collections import Counter
from itertools import product

FACINGS = (-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)
BOARD = set(product(range(1, 5), repeat=2))

m, t = map(int, input().split())
pacman = tuple(map(int, input().split()))
monsters = Counter()
for _ in range(m):
    r, c, d = map(int, input().split())
    monsters[(r, c), d - 1] += 1
corpse_until = dict.fromkeys(BOARD, 0)


def moved(cell, d):
    for turns in range(8):
        way = (d + turns) % 8
        to = cell[0] + FACINGS[way][0], cell[1] + FACINGS[way][1]
        if to in BOARD and to != pacman and corpse_until[to] < turn:
            return to, way
    return cell, d


def routes():
    for steps in product(FACINGS[::2], repeat=3):
        route = [pacman]
        for down, right in steps:
            route.append((route[-1][0] + down, route[-1][1] + right))
        if BOARD.issuperset(route):
            yield route[1:]


for turn in range(1, t + 1):
    eggs, monsters, on_cell = monsters, Counter(), Counter()
    for monster, count in eggs.items():
        monsters[moved(*monster)] += count
    for (cell, _), count in monsters.items():
        on_cell[cell] += count
    best = max(routes(), key=lambda route: sum(on_cell[cell] for cell in set(route)))
    for cell in best:
        if on_cell[cell] > 0:
            corpse_until[cell] = turn + 2
    pacman = best[-1]
    monsters = Counter({key: count for key, count in monsters.items() if key[0] not in best}) + eggs

print(sum(monsters.values()))
