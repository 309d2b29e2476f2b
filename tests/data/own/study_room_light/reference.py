import sys
input = sys.stdin.readline
a = sorted(tuple(map(int, input().split())) for _ in range(int(input())))
lo, hi = a[0]
total = 0
for s, e in a[1:]:
    if s <= hi:
        hi = max(hi, e)
    else:
        total += hi - lo
        lo, hi = s, e
print(total + hi - lo)
