import sys

n = 2 * int(open(sys.argv[1]).read())
words = open(sys.argv[2]).read().split()
if len(words) != 1 or not words[0].isdigit() or int(words[0]) < 2 or n % int(words[0]):
    sys.exit(f"that is no divisor of {n} above 1")
