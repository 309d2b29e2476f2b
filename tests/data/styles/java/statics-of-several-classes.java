import java.util.*;

public class Main {
  static final int ONCE = 1;
  static final List<String> answers = new ArrayList<>();
  static final Runnable solve = () -> answers.add(Game.solve(Game.read(System.in)));
  static boolean isDone;

  static class Piece {
    static long made;
    final long number = ++made;
  }

  public static void main(String[] args) {
    if (!isDone && new Piece().number == ONCE) solve.run();
    isDone = true;
    for (String answer : answers) System.out.print(answer);
  }
}

@solve@
