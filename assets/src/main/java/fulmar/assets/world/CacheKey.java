package fulmar.assets.world;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Names each stage's result by a hash of its recipe, of its own class files and of the stage before
 * it, so that there is no version number to forget.
 */
final class CacheKey {
  /** A class file names each class that it uses. Files and meshes shape nothing that is cached. */
  private static final Pattern USED =
      Pattern.compile("fulmar/assets/(?!content|mesh/(?!Color))[\\w/$]+");

  private final SortedMap<String, byte[]> code = new TreeMap<>();
  private String last = "";

  /** Returns the key of the next stage, which {@code maker} makes from {@code recipe}. */
  String next(Class<?> maker, Object... recipe) {
    var print = new Fingerprint().add(last).add(List.of(recipe));
    gather(maker.getName().replace('.', '/'), print);
    last = print.finish();
    return last;
  }

  /** Returns the class files that the stages so far can reach, by name. */
  SortedMap<String, byte[]> code() {
    return code;
  }

  private void gather(String name, Fingerprint print) {
    if (code.containsKey(name)) {
      return;
    }
    try (InputStream in = CacheKey.class.getResourceAsStream("/" + name + ".class")) {
      byte[] bytes = in == null ? new byte[0] : in.readAllBytes();
      code.put(name, bytes);
      print.add(ByteBuffer.wrap(bytes));
      for (Matcher used = USED.matcher(new String(bytes, ISO_8859_1)); used.find(); ) {
        gather(used.group(), print);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read the game's own class " + name, e);
    }
  }
}
