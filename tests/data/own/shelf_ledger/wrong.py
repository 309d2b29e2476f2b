import sys
input = sys.stdin.readline
n = int(input())
a = [0] + list(map(int, input().split()))
t = [0] * (n + 1)
def add(i, x):
    while i <= n:
        t[i] += x
        i += i & -i
def get(i):
    s = 0
    while i > 0:
        s += t[i]
        i -= i & -i
    return s
for i in range(1, n + 1):
    add(i, a[i])
for _ in range(int(input())):
    k, x, y = map(int, input().split())
    if k == 1:
        add(x, y - a[x])
    else:
        print(get(y) - get(x - 1))
