n, m, k = map(int, input().split())
marks = {(r, c): int(word) for r in range(n) for c, word in enumerate(input().split())}


def beside(r, c):
    return [cell for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if marks.get(cell)]


def onward(behind, cell):
    return next(other for other in beside(*cell) if other != behind)


def team_of(head):
    team = [head, next(cell for cell in beside(*head) if marks[cell] == 2)]
    while marks[team[-1]] != 3:
        team.append(onward(team[-2], team[-1]))
    return team


def flight(number):
    side, i = divmod(number % (4 * n), n)
    along, back = range(n), range(n - 1, -1, -1)
    if side == 0:
        return [(i, c) for c in along]
    if side == 1:
        return [(r, i) for r in back]
    if side == 2:
        return [(n - 1 - i, c) for c in back]
    return [(r, n - 1 - i) for r in along]


teams = [team_of(cell) for cell in marks if marks[cell] == 1]
score = 0
for number in range(k):
    for team in teams:
        team.insert(0, onward(team[1], team[0]))
        team.pop()
    hits = [(team, cell) for cell in flight(number) for team in teams if cell in team]
    for team, cell in hits[:1]:
        place = team.index(cell) + 1
        score += place * place
        team.reverse()

print(score)
