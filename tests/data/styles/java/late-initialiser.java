public class Main {
  static String text;

  enum Answer {
    ONLY;

    final String value = Game.solve(text);
  }

  public static void main(String[] args) {
    text = Game.read(System.in);
    System.out.print(Answer.ONLY.value);
  }
}

@solve@
