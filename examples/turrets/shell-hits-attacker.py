from collections import deque

n, m, k = map(int, input().split())
rows = [list(map(int, input().split())) for _ in range(n)]
power = {(r, c): rows[r][c] for r in range(n) for c in range(m) if rows[r][c] > 0}
last_attack = dict.fromkeys(power, 0)


def weakness(cell):
    return power[cell], -last_attack[cell], -sum(cell), -cell[1]


def between(attacker, target):
    """The turrets on the laser's way, or None if there is no way."""
    ways = {attacker: []}
    queue = deque([attacker])
    while queue:
        r, c = queue.popleft()
        for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
            cell = (r + down) % n, (c + right) % m
            if cell == target:
                return ways[r, c]
            if cell in power and cell not in ways:
                ways[cell] = ways[r, c] + [cell]
                queue.append(cell)
    return None


def splash(target):
    around = [((target[0] + r) % n, (target[1] + c) % m) for r in (-1, 0, 1) for c in (-1, 0, 1)]
    return [cell for cell in around if cell in power and cell != target]


for turn in range(1, k + 1):
    if len(power) == 1:
        break
    attacker = min(power, key=weakness)
    target = max(power, key=weakness)
    power[attacker] += n + m
    last_attack[attacker] = turn
    damage = power[attacker]
    others = between(attacker, target)
    if others is None:
        others = splash(target)
    power[target] -= damage
    for cell in others:
        power[cell] -= damage // 2
    power = {cell: value for cell, value in power.items() if value > 0}
    for cell in power:
        if cell not in [attacker, target, *others]:
            power[cell] += 1

print(max(power.values(), default=0))
