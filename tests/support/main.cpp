#include <gtest/gtest.h>

#include <cstdlib>

int main(int argc, char** argv) {
  // The same inputs on every run, unless the caller sets another seed.
  setenv("RC_PARAMS", "seed=1 max_success=2000", 0);
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
