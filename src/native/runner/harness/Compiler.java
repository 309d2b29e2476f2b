package gridstep;

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import javax.tools.*;

/**
 * javac as a warm runner, since most of its time goes into starting. Each case is its arguments, one
 * to a line. protocol.hpp describes descriptors 3 and 4.
 */
public final class Compiler {
  public static void main(String[] words) throws IOException {
    InputStream commands = new FileInputStream("/proc/self/fd/3");
    OutputStream replies = new FileOutputStream("/proc/self/fd/4");
    replies.write("0\n".getBytes());
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    while (commands.read() >= 0 && javac != null) {
      String arguments = new String(Files.readAllBytes(Paths.get("/dev/stdin")), StandardCharsets.UTF_8);
      int status = javac.run(null, null, null, arguments.split("\n"));
      System.err.flush();
      replies.write(Integer.toString(status).concat("\n").getBytes());
    }
  }
}
