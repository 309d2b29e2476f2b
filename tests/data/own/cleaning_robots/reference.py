n, m, k, t = map(int, input().split())
g = [list(map(int, input().split())) for _ in range(n)]
bots = []
for _ in range(k):
    r, c, d = map(int, input().split())
    bots.append((r - 1, c - 1, d))
dr, dc = (-1, 0, 1, 0), (0, 1, 0, -1)
got = [0] * k
for _ in range(t):
    busy = {(r, c) for r, c, d in bots}
    for i in range(k):
        r, c, d = bots[i]
        x, y = r + dr[d], c + dc[d]
        if not (0 <= x < n and 0 <= y < m) or g[x][y] == -1 or (x, y) in busy:
            bots[i] = (r, c, (d + 1) % 4)
        else:
            busy.remove((r, c))
            busy.add((x, y))
            bots[i] = (x, y, d)
            got[i] += g[x][y]
            g[x][y] = 0
print(*got)
