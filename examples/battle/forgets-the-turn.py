STEPS = (-1, 0), (0, 1), (1, 0), (0, -1)

n, m, k = map(int, input().split())
piles = {(r + 1, c + 1): [int(word)] for r in range(n) for c, word in enumerate(input().split())}
lines = [tuple(map(int, input().split())) for _ in range(m)]
at = [line[:2] for line in lines]
facing = [line[2] for line in lines]
strength = [line[3] for line in lines]
gun = [0] * m
score = [0] * m


def ahead(player, d):
    return at[player][0] + STEPS[d][0], at[player][1] + STEPS[d][1]


def drop(player):
    piles[at[player]].append(gun[player])
    gun[player] = 0


def rearm(player):
    drop(player)
    piles[at[player]].sort()
    gun[player] = piles[at[player]].pop()


def power(player):
    return strength[player] + gun[player]


def fight(attacker, defender):
    loser, winner = sorted((attacker, defender), key=lambda one: (power(one), strength[one]))
    score[winner] += power(winner) - power(loser)
    drop(loser)
    way = facing[loser]
    while ahead(loser, way) not in piles or ahead(loser, way) in at:
        way = (way + 1) % 4
    at[loser] = ahead(loser, way)
    rearm(loser)
    rearm(winner)


for _ in range(k):
    for player in range(m):
        d = facing[player]
        if ahead(player, d) not in piles:
            d = (d + 2) % 4
        facing[player] = d
        cell = ahead(player, d)
        other = at.index(cell) if cell in at else None
        at[player] = cell
        if other is None:
            rearm(player)
        else:
            fight(player, other)

print(*score)
