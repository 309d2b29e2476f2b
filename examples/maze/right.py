n, m, k = map(int, input().split())
walls = [list(map(int, input().split())) for _ in range(n)]


def read_cell():
    row, col = map(int, input().split())
    return row - 1, col - 1


runners = [read_cell() for _ in range(m)]
door = read_cell()
total = 0


def sign(value):
    return (value > 0) - (value < 0)


def step(row, col):
    down, right = sign(door[0] - row), sign(door[1] - col)
    if down and walls[row + down][col] == 0:
        return row + down, col
    if right and walls[row][col + right] == 0:
        return row, col + right
    return row, col


def inside(cell, top, left, side):
    return top <= cell[0] < top + side and left <= cell[1] < left + side


def find_square():
    for side in range(2, n + 1):
        for top in range(n - side + 1):
            for left in range(n - side + 1):
                if inside(door, top, left, side):
                    if any(inside(runner, top, left, side) for runner in runners):
                        return top, left, side
    return 0, 0, 0


def turned(cell, top, left, side):
    if not inside(cell, top, left, side):
        return cell
    return top + cell[1] - left, left + side - 1 - (cell[0] - top)


for _ in range(k):
    moved = [step(*runner) for runner in runners]
    total += sum(new != old for new, old in zip(moved, runners))
    runners = [runner for runner in moved if runner != door]
    if not runners:
        break
    square = find_square()
    top, left, side = square
    before = [row[:] for row in walls]
    for row in range(top, top + side):
        for col in range(left, left + side):
            new_row, new_col = turned((row, col), *square)
            walls[new_row][new_col] = max(0, before[row][col] - 1)
    runners = [turned(runner, *square) for runner in runners]
    door = turned(door, *square)

print(total)
print(door[0] + 1, door[1] + 1)
