from collections import deque
n, m = map(int, input().split())
g = [input().strip() for _ in range(n)]
for i in range(n):
    for j in range(m):
        if g[i][j] == 'S':
            sr, sc = i, j
        if g[i][j] == 'G':
            goal = (i, j)
q = deque([(sr, sc, 0, 0)])
seen = set()
ans = -1
while q:
    r, c, wet, d = q.popleft()
    key = (r, c)
    if key in seen:
        continue
    seen.add(key)
    if (r, c) == goal:
        ans = d
        break
    for x, y in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if 0 <= x < n and 0 <= y < m and g[x][y] != '#':
            w = wet + (g[x][y] == '~')
            if w <= 1:
                q.append((x, y, w, d + 1))
print(ans)
