from collections import deque

STEPS = (-1, 0), (0, -1), (0, 1), (1, 0)

n, m = map(int, input().split())
rows = [input().split() for _ in range(n)]
stores = [tuple(int(word) - 1 for word in input().split()) for _ in range(m)]
camps = [(r, c) for r in range(n) for c in range(n) if rows[r][c] == "1"]
closed = set()


def neighbours(cell, blocked):
    around = [(cell[0] + r, cell[1] + c) for r, c in STEPS]
    return [(r, c) for r, c in around if 0 <= r < n and 0 <= c < n and (r, c) not in blocked]


def distances(store, blocked):
    found = {store: 0}
    queue = deque([store])
    while queue:
        cell = queue.popleft()
        for other in neighbours(cell, blocked):
            if other not in found:
                found[other] = found[cell] + 1
                queue.append(other)
    return found


def close_stores():
    for person in [person for person in walking if walking[person] == stores[person]]:
        closed.add(walking.pop(person))


walking = {}
minute = 0
while walking or minute < m:
    minute += 1
    for person, at in list(walking.items()):
        far = distances(stores[person], closed)
        walking[person] = min(neighbours(at, closed), key=lambda cell: far.get(cell, 999))
    close_stores()
    if minute <= m:
        near = distances(stores[minute - 1], closed)
        camp = min(camps, key=lambda cell: (near.get(cell, 999), cell))
        camps.remove(camp)
        closed.add(camp)
        walking[minute - 1] = camp

print(minute)
