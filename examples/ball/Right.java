class Solution {
  public long solution(int n, int m, int x, int y, int[][] queries) {
    int[] low = {y, x};
    int[] high = {y, x};
    for (int at = queries.length - 1; at >= 0; at--) {
      int axis = queries[at][0] / 2;
      int last = (axis == 1 ? n : m) - 1;
      int back = queries[at][0] % 2 == 0 ? queries[at][1] : -queries[at][1];
      if (back < 0 || low[axis] > 0) low[axis] = Math.max(0, low[axis] + back);
      if (back > 0 || high[axis] < last) high[axis] = Math.min(last, high[axis] + back);
      if (low[axis] > high[axis]) return 0;
    }
    return (long) (high[0] - low[0] + 1) * (high[1] - low[1] + 1);
  }
}
