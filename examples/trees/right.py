n, m, k, c = map(int, input().split())
trees = {(r, col): int(word) for r in range(n) for col, word in enumerate(input().split())}
poisoned_until = dict.fromkeys(trees, 0)


def beside(r, col):
    return [cell for cell in ((r - 1, col), (r + 1, col), (r, col - 1), (r, col + 1)) if cell in trees]


def covered(centre):
    cells = [centre]
    for down, right in (-1, -1), (-1, 1), (1, -1), (1, 1):
        for far in range(1, k + 1):
            cell = centre[0] + far * down, centre[1] + far * right
            if cell not in trees or trees[cell] < 0:
                break
            cells.append(cell)
            if trees[cell] == 0:
                break
    return cells


def kills(centre):
    return sum(trees[cell] for cell in covered(centre))


total = 0
for year in range(1, m + 1):
    parents = [cell for cell in trees if trees[cell] > 0]
    if not parents:
        break
    for cell in parents:
        trees[cell] += sum(trees[other] > 0 for other in beside(*cell))
    before = dict(trees)
    for cell in parents:
        empty = [other for other in beside(*cell) if before[other] == 0]
        free = [other for other in empty if poisoned_until[other] < year]
        for other in free:
            trees[other] += trees[cell] // len(free)
    centre = max((cell for cell in trees if trees[cell] > 0), key=kills)
    total += kills(centre)
    for cell in covered(centre):
        poisoned_until[cell] = year + c
        trees[cell] = 0

print(total)
