n = int(input())
g = [list(map(int, input().strip())) for _ in range(n)]
count = best_size = best_sum = 0
for i in range(n):
    for j in range(n):
        if g[i][j] == 0:
            continue
        count += 1
        size, total = 1, g[i][j]
        g[i][j] = 0
        st = [(i, j)]
        while st:
            r, c = st.pop()
            for x, y in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if 0 <= x < n and 0 <= y < n and g[x][y]:
                    size += 1
                    total += g[x][y]
                    g[x][y] = 0
                    st.append((x, y))
        if size > best_size:
            best_size, best_sum = size, total
print(count)
print(best_sum)
