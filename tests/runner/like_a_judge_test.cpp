#include "native/runner/like_a_judge.hpp"

#include "support/helpers.hpp"

namespace gridstep::test {
namespace {

TEST(LikeAJudge, ALongBecomesALongLongWithItsLiteralsFormatsAndFunctions) {
  EXPECT_EQ(
      with_wide_long("#define ll long\nlong a = 1L << 40, b = 0xEuL + stol(s) + LONG_MAX; // long\n"
                     "unsigned long int c; printf(\"%5ld long %%ld\", (long)a);",
                     Dialect::cpp),
      "#define ll long long\nlong long a = 1LL << 40, b = 0xEuLL + stoll(s) + LLONG_MAX; // long\n"
      "unsigned long long int c; printf(\"%5lld long %%ld\", (long long)a);");
}

TEST(LikeAJudge, WhatIsWideAlreadyStays) {
  constexpr std::string_view source =
      "long long a = 1LL; long unsigned long b; long double c = 1.0L, along = 1e3L; "
      "scanf(\"%lld %lf %\", &a); _Generic(a, long: 1, long long: 2);";
  EXPECT_EQ(with_wide_long(source, Dialect::c), source);
}

TEST(LikeAJudge, AClashThatWideningMakesIsToldFromTheSolutionsOwn) {
  constexpr std::string_view errors =
      "a.cpp:2:5: error: redefinition of 'int f(long long int)'\r\n";
  EXPECT_EQ(clash_of_longs("int f(long) {}\nint f(long long) {}", errors),
            "error: redefinition of 'int f(long long int)'");
  EXPECT_EQ(clash_of_longs("int f(long long) {}\nint f(long long) {}", errors), std::nullopt);
  EXPECT_EQ(clash_of_longs("long a; int f() {} int f() {}", "error: redefinition of 'int f()'"),
            std::nullopt);
}

TEST(LikeAJudge, OnlyWholeNamesOfDevicesAreChanged) {
  EXPECT_EQ(with_device_files(R"(f('/dev/stdin', "./dev/stdin", `/dev/null`, "/proc/self/fd/5"))"),
            R"(f('dev/stdin', "./dev/stdin", `NUL`, "dev/setting"))");
}

TEST(LikeAJudge, AMissingPartOfLinuxIsToldFromAMisspelling) {
  EXPECT_EQ(lacked_part_of_linux("a.c:1:10: fatal error: sys/mman.h: No such file"), "sys/mman.h");
  EXPECT_EQ(lacked_part_of_linux("ModuleNotFoundError: No module named 'resource'"), "resource");
  EXPECT_EQ(lacked_part_of_linux("ModuleNotFoundError: No module named 'colections'"),
            std::nullopt);
}

}  // namespace
}  // namespace gridstep::test
