STEPS = (-1, 0), (0, 1), (1, 0), (0, -1)
PLUS = (0, 0), *STEPS

rows, cols, count = map(int, input().split())
owner = {}
exits = set()


def is_free(r, c):
    return r <= rows and 1 <= c <= cols and (r, c) not in owner


def fits(r, c):
    return all(is_free(r + down, c + right) for down, right in PLUS)


def can_roll(r, c, side):
    return fits(r, c + side) and fits(r + 1, c + side)


def lowest_row(centre):
    seen = {centre}
    stack = [centre]
    while stack:
        at = stack.pop()
        for down, right in STEPS:
            to = at[0] + down, at[1] + right
            if to in owner and to not in seen and (owner[to] == owner[at] or at in exits):
                seen.add(to)
                stack.append(to)
    return max(seen)[0]


total = 0
for golem in range(count):
    c, d = map(int, input().split())
    r = -1
    while True:
        if fits(r + 1, c):
            r += 1
        elif can_roll(r, c, -1):
            r, c, d = r + 1, c - 1, (d + 3) % 4
        elif can_roll(r, c, 1):
            r, c, d = r + 1, c + 1, (d + 1) % 4
        else:
            break
    if r < 2:
        owner.clear()
        exits.clear()
        continue
    for down, right in PLUS:
        owner[r + down, c + right] = golem
    exits.add((r + STEPS[d][0], c + STEPS[d][1]))
    total += lowest_row((r, c))

print(total)
