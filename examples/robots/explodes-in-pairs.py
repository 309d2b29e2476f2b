from collections import Counter

rows, cols = map(int, input().split())
board = [input() for _ in range(rows)]
moves = input()
DOWN = [0, 1, 1, 1, 0, 0, 0, -1, -1, -1]
RIGHT = [0, -1, 0, 1, -1, 0, 1, -1, 0, 1]


def find(piece):
    return [(r, c) for r in range(rows) for c in range(cols) if board[r][c] == piece]


def sign(value):
    return (value > 0) - (value < 0)


def chase(robot, player):
    return robot[0] + sign(player[0] - robot[0]), robot[1] + sign(player[1] - robot[1])


def lose(turn):
    print("kraj", turn)
    raise SystemExit


player, robots = find("I")[0], find("R")
for turn, key in enumerate(map(int, moves), 1):
    player = player[0] + DOWN[key], player[1] + RIGHT[key]
    if player in robots:
        lose(turn)
    stepped = [chase(robot, player) for robot in robots]
    count = Counter(stepped)
    if count[player] > 0:
        lose(turn)
    robots = [robot for robot in count if count[robot] % 2 == 1]

final = [["."] * cols for _ in range(rows)]
for r, c in robots:
    final[r][c] = "R"
final[player[0]][player[1]] = "I"
for line in final:
    print("".join(line))
