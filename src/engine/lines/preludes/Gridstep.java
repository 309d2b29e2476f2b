/** Goes after a copy of a Java solution. weave.hpp says what each function is for. */
final class Gridstep {
  private static final int[] setting = readSetting();
  static final int edit = setting[1];
  private static int used;
  private static int[] passes;

  /** For each statement that has been reached, one more than its passes. Most copies need none. */
  private static int[] passes() {
    return passes != null ? passes : (passes = new int[200000]);
  }

  private static int[] readSetting() {
    try (java.io.InputStream file = new java.io.FileInputStream("/proc/self/fd/5")) {
      byte[] bytes = new byte[100];
      String[] words = new String(bytes, 0, file.read(bytes)).trim().split(" ");
      int[] numbers = new int[words.length];
      for (int at = 0; at < words.length; at++) numbers[at] = Integer.parseInt(words[at]);
      return numbers;
    } catch (java.io.IOException error) {
      throw new Error(error);
    }
  }

  private static void tell(char kind, int statement, int count) {
    System.err.println(new StringBuilder("\1").append(kind).append(statement).append(' ').append(count));
  }

  static boolean switched(int site) {
    return site == setting[2] || site == setting[3];
  }

  static void burn() {
    if (++used >= setting[0]) throw new Error();
  }

  static void reach(int statement) {
    if (passes()[statement] == 0) tell('r', statement, 0);
    passes()[statement] = 1;
  }

  static void count(int statement) {
    int runs = ++passes()[statement];
    if ((runs & (runs - 1)) == 0 || runs == 3) tell('c', statement, runs);
  }

  static void again(int statement) {
    int count = passes()[statement]++;
    burn();
    if ((used & (used - 1)) == 0) tell('f', 0, used);
    if (count >= 256 && (count & (count - 1)) == 0) tell('p', statement, count);
  }
}
