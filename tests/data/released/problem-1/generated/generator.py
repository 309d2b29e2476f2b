import random, sys
random.seed(int(sys.argv[1]))
print(random.randint(1, 50), random.randint(1, 50))
