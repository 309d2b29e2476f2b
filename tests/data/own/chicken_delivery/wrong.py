import sys, heapq
input = sys.stdin.readline
INF = 10**18
n, m = map(int, input().split())
g = [{} for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, input().split())
    g[u][v] = w
s, t = map(int, input().split())
def go(s, t):
    d = [INF] * (n + 1)
    d[s] = 0
    h = [(0, s)]
    while h:
        c, u = heapq.heappop(h)
        if c > d[u]:
            continue
        for v, w in g[u].items():
            if c + w < d[v]:
                d[v] = c + w
                heapq.heappush(h, (c + w, v))
    return d[t]
ans = go(s, t) + go(t, s)
print(ans if ans < INF else -1)
