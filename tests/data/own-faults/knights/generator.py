import random
import sys

random.seed(int(sys.argv[1]))
side = random.randint(3, 40)
wanted = random.randint(1, 30)
orders = random.randint(1, 100)
board = [[random.choice([0, 0, 0, 1, 1, 2]) for _ in range(side)] for _ in range(side)]
taken, knights = set(), []
for _ in range(wanted):
    row, col = random.randint(1, side), random.randint(1, side)
    height = random.randint(1, min(4, side - row + 1))
    width = random.randint(1, min(4, side - col + 1))
    health = random.randint(1, 100)
    cells = {(row + r, col + c) for r in range(height) for c in range(width)}
    if not cells & taken:
        taken |= cells
        knights.append((row, col, height, width, health))
for row, col in taken:
    board[row - 1][col - 1] %= 2
print(side, len(knights), orders)
for line in board + knights:
    print(*line)
for _ in range(orders):
    print(random.randint(1, len(knights)), random.randint(0, 3))
