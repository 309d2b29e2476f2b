package gridstep;

import java.io.*;
import java.lang.reflect.*;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;

/**
 * Runs a Java solution: Harness find|once|serve CLASSES CLASS [FUNCTION INTEGERS ROW_WIDTH].
 *
 * <p>"find" writes the full name of the class to run into the file "entry", and prefers CLASS.
 *
 * <p>Each case gets a new class loader, and so new statics. protocol.hpp describes descriptors 3
 * and 4. There are no lambdas here, since the first one costs every start 30 ms.
 */
public final class Harness implements Runnable {
  private static final Map<String, byte[]> classes = new TreeMap<>();
  private static String[] signature;
  private static String entry;
  private static boolean warm;
  private static volatile Harness current;

  private final Output output = new Output();
  private volatile int status;

  /** Unwinds the solution when it calls System.exit. */
  private static final class Exit extends Error {}

  /** Standard output, which a case cannot close for the next. */
  private static final class Output extends OutputStream {
    private static final OutputStream REAL = new FileOutputStream(FileDescriptor.out);
    volatile boolean muted;

    @Override
    public void write(int one) throws IOException {
      write(new byte[] {(byte) one}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int count) throws IOException {
      if (!muted) REAL.write(bytes, from, count);
    }
  }

  private static final class Loader extends ClassLoader {
    Loader() {
      super(ClassLoader.getSystemClassLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      byte[] bytes = classes.get(name);
      if (bytes == null) throw new ClassNotFoundException(name);
      return defineClass(name, bytes, 0, bytes.length);
    }
  }

  private static final class Threads extends ThreadGroup {
    Threads() {
      super("main");
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
      if (!(error instanceof Exit)) super.uncaughtException(thread, error);
    }

    void join() throws InterruptedException {
      Thread[] alive = new Thread[activeCount() + 8];
      for (Thread thread : Arrays.copyOf(alive, enumerate(alive))) {
        if (thread.isDaemon()) continue;
        thread.join();
        join();
        return;
      }
    }
  }

  /** What a warm solution calls in place of System.exit. */
  public static void exit(int status) {
    current.status = status & 255;
    current.output.muted = true;
    throw new Exit();
  }

  /** Points a class's references to System.exit at this class, through two new constants. */
  private static byte[] withoutExit(byte[] bytes) {
    // The length of a constant, by its tag. A text's depends on the text.
    final int[] lengths = {0, 0, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};
    ByteBuffer pool = ByteBuffer.wrap(bytes);
    int[] at = new int[pool.getChar(8)];
    int end = 10;
    for (int index = 1; index < at.length; index++) {
      int tag = bytes[at[index] = end];
      end += tag == 1 ? 3 + pool.getChar(end + 1) : lengths[tag];
      if (tag == 5 || tag == 6) index++;
    }
    for (int start : at) {
      if (start > 0 && bytes[start] == 10 && nameAt(pool, at, start + 1).equals("java/lang/System")
          && nameAt(pool, at, start + 3).equals("exit")) {
        pool.putChar(start + 1, (char) (at.length + 1));
      }
    }
    byte[] name = "gridstep/Harness".getBytes(StandardCharsets.UTF_8);
    ByteBuffer patched = ByteBuffer.allocate(bytes.length + name.length + 6).put(bytes, 0, end);
    patched.put((byte) 1).putChar((char) name.length).put(name).put((byte) 7).putChar((char) at.length);
    return patched.put(bytes, end, bytes.length - end).putChar(8, (char) (at.length + 2)).array();
  }

  /** The name of the class or the member whose index stands at {@code place}. */
  private static String nameAt(ByteBuffer pool, int[] at, int place) {
    int text = at[pool.getChar(at[pool.getChar(place)] + 1)];
    return new String(pool.array(), text + 3, pool.getChar(text + 1), StandardCharsets.UTF_8);
  }

  private static void readClasses(File folder, String prefix) throws IOException {
    for (File file : folder.listFiles()) {
      String name = prefix.concat(file.getName());
      if (file.isDirectory()) readClasses(file, name.concat("."));
      if (!name.endsWith(".class")) continue;
      byte[] bytes = Files.readAllBytes(file.toPath());
      classes.put(name.substring(0, name.length() - 6), warm ? withoutExit(bytes) : bytes);
    }
  }

  /** Since Java 25, main need not be public or static, and need not take arguments. */
  private static boolean isMain(Method method) {
    if (!method.getName().equals("main") || method.getReturnType() != void.class) return false;
    int modifiers = method.getModifiers();
    boolean takesWords = Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class});
    if (Double.parseDouble(System.getProperty("java.specification.version")) >= 25) {
      return !Modifier.isPrivate(modifiers) && (takesWords || method.getParameterCount() == 0);
    }
    return takesWords && Modifier.isPublic(modifiers) && Modifier.isStatic(modifiers);
  }

  private static Method entryOf(Class<?> type) {
    Method best = null;
    for (Method method : type.getDeclaredMethods()) {
      boolean fits = signature.length == 0
          ? isMain(method)
          : method.getName().equals(signature[0])
              && method.getParameterCount() == Integer.parseInt(signature[1]) + 1;
      if (fits && (best == null || best.getParameterCount() == 0)) best = method;
    }
    return best;
  }

  private static void findEntry(String preferred) throws ClassNotFoundException, IOException {
    Loader loader = new Loader();
    String found = null;
    for (String name : classes.keySet()) {
      Class<?> type = loader.loadClass(name);
      if (entryOf(type) != null && (found == null || type.getSimpleName().equals(preferred))) found = name;
    }
    if (found == null) {
      System.err.println("No class has: public static void main(String[] args)");
      System.exit(1);
    }
    Files.write(Paths.get("entry"), found.getBytes(StandardCharsets.UTF_8));
  }

  private static Object ownerOf(Method method) throws ReflectiveOperationException {
    if (Modifier.isStatic(method.getModifiers())) return null;
    Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }

  private static int readNumber(InputStream input) throws IOException {
    int value = 0;
    for (int next = input.read(); next >= '0'; next = input.read()) value = value * 10 + next - '0';
    return value;
  }

  /** The judge takes only what the function returns, so all that it prints is dropped. */
  private void call(Method method) throws Exception {
    output.muted = true;
    Object[] arguments = new Object[method.getParameterCount()];
    int last = arguments.length - 1;
    for (int at = 0; at < last; at++) arguments[at] = readNumber(System.in);
    Class<?> number = method.getParameterTypes()[last].getComponentType().getComponentType();
    int width = Integer.parseInt(signature[2]);
    arguments[last] = Array.newInstance(number, readNumber(System.in), width);
    for (Object row : (Object[]) arguments[last]) {
      for (int at = 0; at < width; at++) Array.setInt(row, at, readNumber(System.in));
    }
    Output.REAL.write(String.valueOf(method.invoke(ownerOf(method), arguments)).concat("\n").getBytes());
  }

  @Override
  public void run() {
    try {
      Method method = entryOf(new Loader().loadClass(entry));
      method.setAccessible(true);
      if (signature.length > 0) call(method);
      else if (method.getParameterCount() == 0) method.invoke(ownerOf(method));
      else method.invoke(ownerOf(method), (Object) new String[0]);
    } catch (Throwable error) {
      Throwable cause = error;
      while ((cause instanceof InvocationTargetException || cause instanceof ExceptionInInitializerError)
          && cause.getCause() != null) {
        cause = cause.getCause();
      }
      if (cause instanceof Exit) return;
      cause.printStackTrace();
      status = 1;
    }
  }

  private static int runCase(Properties properties, PrintStream errors) throws Exception {
    Harness run = current = new Harness();
    System.setProperties((Properties) properties.clone());
    System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in)) {
      @Override
      public void close() {}
    });
    System.setOut(new PrintStream(run.output, true, "UTF-8"));
    System.setErr(errors);
    Threads threads = new Threads();
    new Thread(threads, run, "main").start();
    threads.join();
    run.output.muted = true;
    return run.status;
  }

  public static void main(String[] words) throws Exception {
    warm = words[0].equals("serve");
    signature = Arrays.copyOfRange(words, 3, words.length);
    readClasses(new File(words[1]), "");
    entry = words[2];
    if (words[0].equals("find")) {
      findEntry(entry);
      return;
    }
    Properties properties = System.getProperties();
    PrintStream errors = System.err;
    if (!warm) System.exit(runCase(properties, errors));
    InputStream commands = new FileInputStream("/proc/self/fd/3");
    OutputStream replies = new FileOutputStream("/proc/self/fd/4");
    for (int status = 0; ; status = runCase(properties, errors)) {
      replies.write(String.valueOf(status).concat("\n").getBytes());
      if (commands.read() < 0) System.exit(0);
    }
  }
}
