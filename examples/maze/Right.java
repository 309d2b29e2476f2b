import java.io.*;
import java.util.*;

public class Main {
  static int n, total;
  static int[][] walls;
  static int[] door;
  static List<int[]> runners = new ArrayList<>();
  static StreamTokenizer input = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

  static int read() throws IOException {
    input.nextToken();
    return (int) input.nval;
  }

  static void step(int[] at) {
    int down = Integer.signum(door[0] - at[0]), right = Integer.signum(door[1] - at[1]);
    if (down != 0 && walls[at[0] + down][at[1]] == 0) at[0] += down;
    else if (right != 0 && walls[at[0]][at[1] + right] == 0) at[1] += right;
    else return;
    total++;
  }

  /** The span, the top row and the left column. */
  static int[] squareFor(int[] at) {
    int span = Math.max(Math.abs(at[0] - door[0]), Math.abs(at[1] - door[1]));
    return new int[] {
      span, Math.max(0, Math.max(at[0], door[0]) - span), Math.max(0, Math.max(at[1], door[1]) - span)
    };
  }

  static int[] turn(int[] at, int span, int top, int left) {
    int row = at[0] - top, col = at[1] - left;
    return row < 0 || row > span || col < 0 || col > span ? at : new int[] {top + col, left + span - row};
  }

  static void rotate(int span, int top, int left) {
    int[][] after = new int[n][n];
    for (int cell = 0; cell < n * n; cell++) {
      int[] from = {cell / n, cell % n}, to = turn(from, span, top, left);
      after[to[0]][to[1]] = Math.max(0, walls[from[0]][from[1]] - (to == from ? 0 : 1));
    }
    walls = after;
    for (int at = 0; at < runners.size(); at++) runners.set(at, turn(runners.get(at), span, top, left));
    door = turn(door, span, top, left);
  }

  static void finish() {
    System.out.println(total + "\n" + (door[0] + 1) + " " + (door[1] + 1));
    System.exit(0);
  }

  public static void main(String[] args) throws IOException {
    n = read();
    int m = read(), k = read();
    walls = new int[n][n];
    for (int cell = 0; cell < n * n; cell++) walls[cell / n][cell % n] = read();
    while (runners.size() < m) runners.add(new int[] {read() - 1, read() - 1});
    door = new int[] {read() - 1, read() - 1};
    while (k-- > 0) {
      int[] best = null;
      for (Iterator<int[]> each = runners.iterator(); each.hasNext(); ) {
        int[] runner = each.next();
        step(runner);
        if (Arrays.equals(runner, door)) each.remove();
        else if (best == null || Arrays.compare(squareFor(runner), best) < 0) best = squareFor(runner);
      }
      if (best == null) finish();
      rotate(best[0], best[1], best[2]);
    }
    finish();
  }
}
