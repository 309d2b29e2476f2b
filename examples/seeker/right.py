n, m, h, k = map(int, input().split())
runners = []
for _ in range(m):
    r, c, d = map(int, input().split())
    runners.append((r, c, 0, 1) if d == 1 else (r, c, 1, 0))
trees = {tuple(map(int, input().split())) for _ in range(h)}

out = []
for leg in range(2 * n):
    out += [((-1, 0), (0, 1), (1, 0), (0, -1))[leg % 4]] * (leg // 2 + 1)
out = out[: n * n - 1]
route = out + [(-down, -right) for down, right in reversed(out)]


def flee(r, c, down, right):
    if abs(r - row) + abs(c - col) > 3:
        return r, c, down, right
    if not (1 <= r + down <= n and 1 <= c + right <= n):
        down, right = -down, -right
    if (r + down, c + right) == (row, col):
        return r, c, down, right
    return r + down, c + right, down, right


row = col = n // 2 + 1
score = 0
for turn in range(1, k + 1):
    runners = [flee(*runner) for runner in runners]
    down, right = route[(turn - 1) % len(route)]
    row, col = row + down, col + right
    down, right = route[turn % len(route)]
    sight = [(row + far * down, col + far * right) for far in range(3)]
    seen = [cell for cell in sight if cell not in trees]
    caught = [runner[:2] for runner in runners if runner[:2] in seen]
    score += turn * len(caught)
    runners = [runner for runner in runners if runner[:2] not in seen]

print(score)
