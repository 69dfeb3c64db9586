package fulmar.game.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * A make-believe machine in a temporary folder, with a small checkout and the real launchers. Its
 * PATH holds only plain shell tools and stand-ins, so no real package manager can be reached.
 */
final class Machine {
  private static final Path ROOT = Path.of(System.getProperty("fulmar.root"));
  private static final List<String> SHELL_TOOLS =
      List.of(
          "bash cat cksum cp dirname env find flock grep locale mkdir perl readlink rm sleep sort uniq"
              .split(" ", -1));

  /** How a launcher ended. */
  record Outcome(int status, String out, String err) {
    List<String> lines() {
      return out.lines().toList();
    }
  }

  /** A launcher that has been started. */
  record Running(Process process, Path out, Path err) {
    Outcome finish() throws IOException, InterruptedException {
      try {
        assertTrue(process.waitFor(1, TimeUnit.MINUTES), "The launcher hangs");
      } finally {
        process.destroyForcibly();
      }
      return new Outcome(process.exitValue(), Files.readString(out), Files.readString(err));
    }
  }

  final Path folder;
  final Map<String, String> environment = new HashMap<>();
  Path checkout;

  Machine(Path temporary) throws IOException {
    folder = Files.createDirectory(temporary.toRealPath().resolve("a machine"));
    checkout = folder.resolve("the checkout");
    Files.createDirectories(folder.resolve("bin"));
    for (String tool : SHELL_TOOLS) {
      borrow(tool);
    }
    standIn("bin/id", "id");
    write("calls", "");
    environment.put("PATH", path("bin"));
    environment.put("HOME", path("home"));
    environment.put("MACHINE", folder.toString());
    environment.put("FULMAR_SYSROOT", folder.toString());
    environment.put("USER_ID", "1000");

    write(
        "the checkout/pom.xml",
        "<module>assets</module>\n<module>game</module>\n<module>benchmarks</module>\n");
    write("the checkout/assets/content/wren.toml", "span = 11");
    write("the checkout/assets/src/main/java/Mesh.java", "class Mesh {}");
    write("the checkout/game/src/main/java/Main.java", "class Main {}");
    write("the checkout/game/src/main/java/sky.glsl", "void main() {}");
    program("the checkout/fulmar", Files.readString(ROOT.resolve("fulmar")));
    try (Stream<Path> scripts = Files.list(ROOT.resolve("game/launcher"))) {
      for (Path script : scripts.toList()) {
        write("the checkout/game/launcher/" + script.getFileName(), Files.readString(script));
      }
    }
  }

  /** Finds a program of the real machine. */
  static Optional<Path> real(String name) {
    return Arrays.stream(System.getenv("PATH").split(":", -1))
        .map(entry -> Path.of(entry, name).toAbsolutePath())
        .filter(Files::isExecutable)
        .findFirst();
  }

  private void borrow(String tool) throws IOException {
    Optional<Path> program = real(tool);
    if (program.isPresent()) {
      program("bin/" + tool, "#!/bin/sh\nexec '" + program.get() + "' \"$@\"\n");
    }
  }

  String path(String relative) {
    return folder.resolve(relative).toString();
  }

  Path write(String relative, String text) throws IOException {
    Path file = folder.resolve(relative);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  /** Puts one of the stand-in scripts beside this class at a path. */
  void standIn(String relative, String script) throws IOException {
    try (InputStream source = Machine.class.getResourceAsStream(script + ".sh")) {
      program(relative, "#!/bin/sh\n" + new String(source.readAllBytes(), UTF_8));
    }
  }

  /** Makes a JDK that both launchers can read. */
  void jdk(String relative, String version) throws IOException {
    write(relative + "/release", "IMPLEMENTOR=\"Test\"\nJAVA_VERSION=\"" + version + "\"\n");
    for (String program : List.of("java", "javac", "java.exe", "javac.exe")) {
      standIn(relative + "/bin/" + program, "java");
    }
  }

  void managers(String... names) throws IOException {
    for (String name : names) {
      standIn("bin/" + name, "manager");
    }
  }

  /** What Maven, sudo and the package managers were asked to do, in order. */
  List<String> calls() throws IOException {
    return Files.readAllLines(folder.resolve("calls"));
  }

  long builds() throws IOException {
    return calls().stream().filter(call -> call.startsWith("mvn ")).count();
  }

  Outcome fulmar(String... args) throws IOException, InterruptedException {
    return start(List.of(checkout.resolve("fulmar").toString()), "", args).finish();
  }

  /** Starts a command in the machine's top folder, with {@code typed} as its standard input. */
  Running start(List<String> command, String typed, String... args) throws IOException {
    List<String> words = new ArrayList<>(command);
    words.addAll(List.of(args));
    Path in = Files.writeString(Files.createTempFile(folder, "in", ""), typed);
    Path out = Files.createTempFile(folder, "out", "");
    Path err = Files.createTempFile(folder, "err", "");
    var builder = new ProcessBuilder(words).directory(folder.toFile());
    builder.redirectInput(in.toFile()).redirectOutput(out.toFile()).redirectError(err.toFile());
    builder.environment().clear();
    builder.environment().putAll(environment);
    return new Running(builder.start(), out, err);
  }

  private void program(String relative, String text) throws IOException {
    Files.setPosixFilePermissions(
        write(relative, text), PosixFilePermissions.fromString("rwxr-xr-x"));
  }
}
