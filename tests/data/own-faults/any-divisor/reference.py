n = 2 * int(input())
print(2)
