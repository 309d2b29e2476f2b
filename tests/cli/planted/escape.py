LISTED = {
    "anomaly-not-stopped": [("c)) == 0:", "c)) in (0, 4):")],
    "gate-misplaced": [("top + back, left + m", "top + i, left + m")],
    "seam-wrong": [('("top", 0, back)', '("top", 0, i)')],
    "no-minus-one": [("turn if frontier else -1", "turn")],
    "anomaly-timing": [("turn + 1) > turn", "turn + 1) >= turn")],
}
UNLISTED = {"two-turns-more": [("print(turn if", "print(turn + 2 if")]}
