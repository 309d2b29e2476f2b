#include "check/set_order.hpp"

#include <gtest/gtest.h>

namespace gridstep::test {
namespace {

bool seed_may_matter(const char* source) {
  return may_hash_text({.source = source, .dialect = Dialect::python});
}

TEST(HashSeed, MayMatterWhereTextCanReachASet) {
  for (const char* source :
       {"a, b = {'R', 'I'}", "seen = set(input().split())", "print(*set(map(str, range(9))))",
        "n, word = int(input()), input()\nfor x in {c for c in word}: print(x)",
        "moves = {'U': 1}\nprint(moves.keys() - [])", "for line in sys.stdin: s = set(line)",
        "signs = {\n'a',\n'b'\n}", "input = sys.stdin.readline\ns = set(input())"})
    EXPECT_TRUE(seed_may_matter(source)) << source;
}

TEST(HashSeed, CannotMatterForNumbersOrDicts) {
  for (const char* source :
       {"moves = {'U': 1, 'D': {}}", "cells = {tuple(map(int, input().split()))}\nprint('kraj')",
        "input = sys.stdin.readline\nseen = set()\nif __name__ == '__main__': n = int(input())"})
    EXPECT_FALSE(seed_may_matter(source)) << source;
}

}  // namespace
}  // namespace gridstep::test
