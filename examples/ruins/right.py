k, m = map(int, input().split())
board = {(r, c): int(word) for r in range(5) for c, word in enumerate(input().split())}
spares = list(map(int, input().split()))


def turned(pieces, row, col, quarters):
    for _ in range(quarters):
        old, pieces = pieces, dict(pieces)
        for r in -1, 0, 1:
            for c in -1, 0, 1:
                pieces[row + c, col - r] = old[row + r, col + c]
    return pieces


def grouped(pieces):
    found, left = [], set(pieces)
    while left:
        group = [left.pop()]
        for r, c in group:
            for cell in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if cell in left and pieces[cell] == pieces[r, c]:
                    left.remove(cell)
                    group.append(cell)
        if len(group) >= 3:
            found += group
    return found


moves = [(row, col, quarters) for quarters in (1, 2, 3) for col in (1, 2, 3) for row in (1, 2, 3)]
values = []
used = 0
for _ in range(k):
    row, col, quarters = max(moves, key=lambda move: len(grouped(turned(board, *move))))
    board = turned(board, row, col, quarters)
    value = 0
    while holes := grouped(board):
        for cell in sorted(holes, key=lambda cell: (cell[1], -cell[0])):
            board[cell] = spares[used]
            used += 1
        value += len(holes)
    if value == 0:
        break
    values.append(value)

print(*values)
