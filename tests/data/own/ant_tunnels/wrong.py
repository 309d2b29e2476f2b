import sys
input = sys.stdin.readline
n = int(input())
g = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v = map(int, input().split())
    g[u].append(v)
    g[v].append(u)
par = [0] * (n + 1)
order = [1]
for u in order:
    for v in g[u]:
        if v != par[u]:
            par[v] = u
            order.append(v)
first = [0] * (n + 1)
second = [0] * (n + 1)
for v in reversed(order[1:]):
    u, h = par[v], first[v] + 1
    if h > first[u]:
        first[u] = h
    elif h > second[u]:
        second[u] = h
print(max(first[v] + second[v] for v in range(1, n + 1)))
