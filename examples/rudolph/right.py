n, turns, count, charge, bump = map(int, input().split())
rudolph = tuple(map(int, input().split()))
lines = [tuple(map(int, input().split())) for _ in range(count)]
places = {number: (row, col) for number, row, col in lines}
scores = dict.fromkeys(sorted(places), 0)
wakes = dict.fromkeys(places, 0)


def distance(cell):
    return (cell[0] - rudolph[0]) ** 2 + (cell[1] - rudolph[1]) ** 2


def sign(value):
    return (value > 0) - (value < 0)


def land(santa, cell, down, right):
    if not (1 <= cell[0] <= n and 1 <= cell[1] <= n):
        return
    for other in [other for other in places if places[other] == cell]:
        del places[other]
        land(other, (cell[0] + down, cell[1] + right), down, right)
    places[santa] = cell


def collide(santa, down, right, strength):
    scores[santa] += strength
    wakes[santa] = turn + 2
    del places[santa]
    land(santa, (rudolph[0] + down * strength, rudolph[1] + right * strength), down, right)


def move_santa(santa):
    row, col = best = places[santa]
    for cell in (row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1):
        if cell not in places.values() and distance(cell) < distance(best):
            best = cell
    if best == rudolph:
        collide(santa, row - best[0], col - best[1], bump)
    else:
        places[santa] = best


for turn in range(1, turns + 1):
    if not places:
        break
    target = min(places, key=lambda s: (distance(places[s]), -places[s][0], -places[s][1]))
    down, right = sign(places[target][0] - rudolph[0]), sign(places[target][1] - rudolph[1])
    rudolph = rudolph[0] + down, rudolph[1] + right
    if places[target] == rudolph:
        collide(target, down, right, charge)
    for santa in scores:
        if santa in places and wakes[santa] <= turn:
            move_santa(santa)
    for santa in places:
        scores[santa] += 1

print(*scores.values())
