size, count, order_count = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(size)]
knights = [list(map(int, input().split())) for _ in range(count)]
places = [(row - 1, col - 1) for row, col, _, _, _ in knights]
health = [knight[4] for knight in knights]
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def cells(who, down=0, right=0):
    top, left = places[who][0] + down, places[who][1] + right
    height, width = knights[who][2:4]
    return {(top + r, left + c) for r in range(height) for c in range(width)}


def is_wall(row, col):
    return not (0 <= row < size and 0 <= col < size) or board[row][col] == 2


def traps_under(who):
    return sum(board[row][col] == 1 for row, col in cells(who))


def movers_of(first, down, right):
    movers = [first]
    for who in movers:
        ahead = cells(who, down, right)
        for other in range(count):
            if other not in movers and health[other] > 0 and ahead & cells(other):
                movers.append(other)
    return movers


for _ in range(order_count):
    number, direction = map(int, input().split())
    first, (down, right) = number - 1, STEPS[direction]
    if health[first] <= 0:
        continue
    movers = movers_of(first, down, right)
    if any(is_wall(*cell) for who in movers for cell in cells(who, down, right)):
        continue
    for who in movers:
        places[who] = places[who][0] + down, places[who][1] + right
    for who in movers[1:]:
        health[who] -= traps_under(who)

print(sum(knights[who][4] - health[who] for who in range(count) if health[who] > 0))
