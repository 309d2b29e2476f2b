n, q = map(int, input().split())
values = input().split()
runs = [1] * n
for at in range(1, n):
    if values[at] == values[at - 1]:
        runs[at] = runs[at - 1] + 1
for _ in range(q):
    left, right = map(int, input().split())
    print(max(min(runs[at], at - left + 3) for at in range(left - 1, right)))
