#include <algorithm>
#include <cstdio>
#include <vector>

long long solution(int n, int m, int x, int y, std::vector<std::vector<int>> queries) {
  int low[] = {y, x};
  int high[] = {y, x};
  for (auto query = queries.rbegin(); query != queries.rend(); ++query) {
    const int axis = (*query)[0] / 2;
    const int last = (axis == 1 ? n : m) - 1;
    const int back = (*query)[0] % 2 == 0 ? (*query)[1] : -(*query)[1];
    if (back < 0 || low[axis] > 0) low[axis] = std::max(0, low[axis] + back);
    if (back > 0 || high[axis] < last) high[axis] = std::min(last, high[axis] + back);
    if (low[axis] > high[axis]) return 0;
  }
  return 1LL * (high[0] - low[0] + 1) * (high[1] - low[1] + 1);
}

int main() { std::printf("%lld\n", solution(2, 2, 0, 0, {{2, 1}})); }
