# The longest stretch of equal neighbours between two positions, for each query.
n, q = map(int, input().split())
values = input().split()
for _ in range(q):
    left, right = map(int, input().split())
    best = run = 1
    for at in range(left, right):
        run = run + 1 if values[at] == values[at - 1] else 1
        best = max(best, run)
    print(best)
