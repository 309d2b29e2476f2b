for _ in range(int(input())):
    n, k = map(int, input().split())
    a = list(map(int, input().split()))
    dp = [0] + [10**9] * k
    for x in a:
        for s in range(x, k + 1):
            dp[s] = min(dp[s], dp[s - x] + 1)
    print(dp[k] if dp[k] < 10**9 else -1)
