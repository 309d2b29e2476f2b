n = int(input())
words = [input().strip() for _ in range(n)]
s = sorted(words)
def common(a, b):
    k = 0
    while k < min(len(a), len(b)) and a[k] == b[k]:
        k += 1
    return k
need = {w: 1 for w in words}
for a, b in zip(s, s[1:]):
    k = common(a, b) + 1
    need[a] = k
    need[b] = k
for w in words:
    print(w[:need[w]])
