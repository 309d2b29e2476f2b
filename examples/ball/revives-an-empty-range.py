def solution(n, m, x, y, queries):
    ends = [[y, y], [x, x]]
    for command, distance in reversed(queries):
        side = n if command >= 2 else m
        low, high = ends[command // 2]
        if command % 2 == 0:
            low, high = low + distance if low > 0 else 0, high + distance
        else:
            low, high = low - distance, high - distance if high < side - 1 else high
        if low > side or high < 0:
            return 0
        ends[command // 2] = max(low, 0), min(high, side - 1)
    (left, right), (top, bottom) = ends
    return (right - left + 1) * (bottom - top + 1)
