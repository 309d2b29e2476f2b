from collections import deque

VERTICAL = (-1, 0), (1, 0), (0, -1), (0, 1)
HORIZONTAL = (0, -1), (0, 1), (-1, 0), (1, 0)

n, m = map(int, input().split())
numbers = list(map(int, input().split()))
medusa, park = tuple(numbers[:2]), tuple(numbers[2:])
numbers = list(map(int, input().split()))
warriors = list(zip(numbers[::2], numbers[1::2]))
roads = {(r, c) for r in range(n) for c, word in enumerate(input().split()) if word == "0"}


def plus(cell, step):
    return cell[0] + step[0], cell[1] + step[1]


def find_route():
    routes = {medusa: []}
    queue = deque([medusa])
    while queue:
        at = queue.popleft()
        for step in VERTICAL:
            if (to := plus(at, step)) in roads and to not in routes:
                routes[to] = routes[at] + [to]
                queue.append(to)
    return routes.get(park)


def relative(cell, way):
    """How far ahead of her, and how far to the side."""
    down, right = cell[0] - medusa[0], cell[1] - medusa[1]
    return down * way[0] + right * way[1], down * way[1] + right * way[0]


def hides(warrior, depth, side):
    behind = depth - warrior[0]
    outwards = (side - warrior[1]) * (1 if warrior[1] > 0 else -1)
    return behind > 0 and 0 <= outwards <= (behind if warrior[1] != 0 else 0)


def gaze(way):
    """A test of whether she sees a cell."""
    stones = []

    def sees(depth, side):
        return 1 <= depth >= abs(side) and not any(hides(one, depth, side) for one in stones)

    for place in sorted({relative(warrior, way) for warrior in warriors}):
        if sees(*place):
            stones.append(place)
    return lambda cell: sees(*relative(cell, way))


def distance(cell):
    return abs(cell[0] - medusa[0]) + abs(cell[1] - medusa[1])


def chase(at, is_seen):
    for order in VERTICAL, VERTICAL:
        nearer = [plus(at, step) for step in order if distance(plus(at, step)) < distance(at)]
        at = next((cell for cell in nearer if not is_seen(cell)), at)
    return at


route = find_route()
for medusa in (route or [])[:-1]:
    warriors = [warrior for warrior in warriors if warrior != medusa]
    is_seen = max(map(gaze, VERTICAL), key=lambda test: sum(map(test, warriors)))
    stones = sum(map(is_seen, warriors))
    moved = [warrior if is_seen(warrior) else chase(warrior, is_seen) for warrior in warriors]
    steps = sum(map(distance, warriors)) - sum(map(distance, moved))
    warriors = [warrior for warrior in moved if warrior != medusa]
    print(steps, stones, moved.count(medusa))
print(0 if route else -1)
