package gridstep;

import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** A compiled class. Its constants name all that it uses of the JDK. */
final class ClassFile {
  /** What a static initialiser is called once it can be run again. No Java name has a hyphen. */
  static final String INITIALISER = "static-initialiser";

  private static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, STRING = 8;
  private static final int FIELD = 9, METHOD = 10;
  /** The length of a constant, by its tag. A text's depends on the text. */
  private static final int[] LENGTHS = {0, 0, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};
  private static final int COUNT_AT = 8, FIRST_AT = 10;

  /** Harness has members of these names, which a case uses in their place. */
  private static final List<String> REPLACED = Arrays.asList("java/lang/System.exit",
      "java/io/FileDescriptor.in", "java/io/FileDescriptor.out", "java/io/FileDescriptor.err");

  /** Parts of members' names. They end the process, outlast a case, or see what else runs. */
  private static final String[] NEED_A_PROCESS = ("Runtime.exit Runtime.halt Runtime.exec"
      + " ShutdownHook .setDefault .setSecurityManager System.console System.inheritedChannel"
      + " .getAllStackTraces .activeCount .getThreadGroup ClassLoader Class.forName"
      + " java/lang/reflect/Method java/lang/reflect/Field java/lang/Process java/lang/management"
      + " java/util/logging sun/").split(" ");

  /** Parts of strings. An exit could not close these files. */
  private static final String[] OUTPUT_NAMES = {"dev/stdout", "/fd/1"};

  private final ByteBuffer bytes;
  /** Where each constant starts; 0 for an index that has none. */
  private final int[] starts;
  private int end = FIRST_AT;
  /** Where each field and each method starts. */
  private final List<Integer> fields = new ArrayList<>(), methods = new ArrayList<>();

  ClassFile(byte[] content) {
    bytes = ByteBuffer.wrap(content);
    starts = new int[bytes.getChar(COUNT_AT)];
    for (int index = 1; index < starts.length; index++) {
      int tag = content[starts[index] = end];
      end += tag == TEXT ? 3 + bytes.getChar(end + 1) : LENGTHS[tag];
      if (tag == LONG || tag == DOUBLE) index++;
    }
    int interfacesAt = end + 6; // After the flags, the class and its parent.
    readMembers(readMembers(interfacesAt + 2 + 2 * bytes.getChar(interfacesAt), fields), methods);
  }

  /** Gives the place after them. Each has flags, a name, a type, and then its attributes. */
  private int readMembers(int countAt, List<Integer> members) {
    int at = countAt + 2;
    for (int left = bytes.getChar(countAt); left > 0; left--) {
      members.add(at);
      int attributes = bytes.getChar(at + 6);
      for (at += 8; attributes > 0; attributes--) at += 6 + bytes.getInt(at + 2);
    }
    return at;
  }

  /** Where its static initialiser starts, or 0. */
  private int initialiser() {
    for (int method : methods) {
      if (textAt(follow(method + 2)).equals("<clinit>")) return method;
    }
    return 0;
  }

  boolean hasInitialiser() {
    return initialiser() > 0;
  }

  boolean isInterface() {
    return Modifier.isInterface(bytes.getChar(end));
  }

  /** Whether the JVM gives the field its value, with no code. javac writes that attribute first. */
  private boolean isConstant(int field) {
    return bytes.getChar(field + 6) > 0 && textAt(follow(field + 8)).equals("ConstantValue");
  }

  /** Whether it uses something that only a process of its own can do exactly. */
  boolean needsProcess() {
    for (int start : starts) {
      boolean isOfLibrary = isMember(start) && memberAt(start).contains("/");
      if (isOfLibrary && hasAny(memberAt(start), NEED_A_PROCESS)) return true;
      if (start > 0 && bytes.get(start) == STRING && hasAny(textOf(start), OUTPUT_NAMES)) return true;
    }
    return false;
  }

  /**
   * Points the references to REPLACED at Harness. With {@code restartable}, the static initialiser
   * becomes a plain method, and the fields that it sets are no longer final.
   */
  byte[] forWarmRuns(boolean restartable) {
    ByteBuffer own = ByteBuffer.wrap(bytes.array().clone());
    // Three constants are added after the last.
    int harnessName = starts.length, harness = harnessName + 1, initialiserName = harness + 1;
    own.putChar(COUNT_AT, (char) (initialiserName + 1));
    for (int start : starts) {
      if (isMember(start) && REPLACED.contains(memberAt(start))) own.putChar(start + 1, (char) harness);
    }
    if (restartable && hasInitialiser()) {
      own.putChar(initialiser() + 2, (char) initialiserName);
      for (int field : fields) {
        int flags = own.getChar(field);
        if (Modifier.isStatic(flags) && !isConstant(field)) own.putChar(field, (char) (flags & ~Modifier.FINAL));
      }
    }
    byte[] first = textConstant("gridstep/Harness"), last = textConstant(INITIALISER);
    return ByteBuffer.allocate(own.capacity() + first.length + LENGTHS[CLASS] + last.length)
        .put(own.array(), 0, end)
        .put(first).put((byte) CLASS).putChar((char) harnessName).put(last)
        .put(own.array(), end, own.capacity() - end)
        .array();
  }

  private static byte[] textConstant(String text) {
    byte[] letters = text.getBytes(StandardCharsets.UTF_8);
    return ByteBuffer.allocate(3 + letters.length)
        .put((byte) TEXT).putChar((char) letters.length).put(letters).array();
  }

  private static boolean hasAny(String text, String[] parts) {
    for (String part : parts) {
      if (text.contains(part)) return true;
    }
    return false;
  }

  private boolean isMember(int start) {
    return start > 0 && (bytes.get(start) == FIELD || bytes.get(start) == METHOD);
  }

  /** As in "java/lang/System.exit". */
  private String memberAt(int start) {
    return textOf(follow(start + 1)).concat(".").concat(textOf(follow(start + 3)));
  }

  /** The start of the constant whose index stands at {@code place}. */
  private int follow(int place) {
    return starts[bytes.getChar(place)];
  }

  /** Of a class, a name or a string, each of which points at its text first. */
  private String textOf(int start) {
    return textAt(follow(start + 1));
  }

  private String textAt(int start) {
    return new String(bytes.array(), start + 3, bytes.getChar(start + 1), StandardCharsets.UTF_8);
  }
}
