package fulmar.game.record;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import fulmar.assets.Content;
import fulmar.assets.content.Mod;
import fulmar.ecs.World;
import fulmar.systems.flight.Aircraft;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Which game made a recording.
 *
 * @param version the base game's, for people to read
 * @param content a hash of every mod's files, but for their text in {@code lang}
 * @param code a hash of the classes that simulate
 */
public record Edition(String version, String content, String code) {
  private static final int HASH_BYTES = 16;

  /** Returns this game's, which takes reading some megabytes. */
  public static Edition of(Content loaded) {
    try {
      MessageDigest content = MessageDigest.getInstance("SHA-256");
      for (Mod mod : loaded.mods().all()) {
        content.update(mod.id().getBytes(UTF_8));
        digest(mod.root(), name -> !name.startsWith("lang/"), content);
      }
      MessageDigest code = MessageDigest.getInstance("SHA-256");
      for (Class<?> member : List.of(World.class, Content.class, Aircraft.class)) {
        Path home = Path.of(member.getProtectionDomain().getCodeSource().getLocation().toURI());
        String folder = member.getName().replaceFirst("^fulmar\\.(\\w+).*", "fulmar/$1");
        digest(
            Files.isDirectory(home) ? home.resolve(folder) : home,
            name -> !name.endsWith(".toml"),
            code);
      }
      return new Edition(loaded.mods().all().getFirst().version(), hex(content), hex(code));
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read the game's own files", e);
    } catch (NoSuchAlgorithmException | URISyntaxException e) {
      throw new IllegalStateException("Cannot tell which build of the game this is", e);
    }
  }

  /** Neither the file system's order nor Windows' line ends count. */
  private static void digest(Path root, Predicate<String> counts, MessageDigest digest)
      throws IOException {
    try (Stream<Path> all = Files.walk(root)) {
      Comparator<Path> byName = Comparator.comparing(file -> name(root, file));
      for (Path file : all.filter(Files::isRegularFile).sorted(byName).toList()) {
        String name = name(root, file);
        if (counts.test(name)) {
          digest.update(name.getBytes(UTF_8));
          String bytes = Files.readString(file, ISO_8859_1);
          digest.update(
              (name.endsWith(".toml") ? bytes.replace("\r\n", "\n") : bytes).getBytes(ISO_8859_1));
        }
      }
    }
  }

  private static String name(Path root, Path file) {
    return root.relativize(file).toString().replace('\\', '/');
  }

  private static String hex(MessageDigest digest) {
    return HexFormat.of().formatHex(digest.digest(), 0, HASH_BYTES);
  }
}
