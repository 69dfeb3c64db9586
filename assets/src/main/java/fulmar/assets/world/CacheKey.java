package fulmar.assets.world;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Names a generated world by a hash of its recipe and of the generator's own class files, so that
 * there is no version number to forget.
 */
final class CacheKey {
  /** A class file names each class that it uses. Files and meshes shape nothing that is cached. */
  private static final Pattern USED = Pattern.compile("fulmar/assets/(?!content|mesh)[\\w/$]+");

  private static final int KEY_BYTES = 16;

  private CacheKey() {}

  static String of(WorldRecipe recipe) {
    MessageDigest digest = sha256();
    digest.update(recipe.fingerprint().getBytes(UTF_8));
    code().values().forEach(digest::update);
    return HexFormat.of().formatHex(digest.digest(), 0, KEY_BYTES);
  }

  /** Returns the class files that generating and storing a world can reach, by name. */
  static SortedMap<String, byte[]> code() {
    var found = new TreeMap<String, byte[]>();
    gather(LandscapeCache.class.getName().replace('.', '/'), found);
    return found;
  }

  private static void gather(String name, SortedMap<String, byte[]> found) {
    if (found.containsKey(name)) {
      return;
    }
    try (InputStream in = CacheKey.class.getResourceAsStream("/" + name + ".class")) {
      byte[] bytes = in == null ? new byte[0] : in.readAllBytes();
      found.put(name, bytes);
      for (Matcher used = USED.matcher(new String(bytes, ISO_8859_1)); used.find(); ) {
        gather(used.group(), found);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read the game's own class " + name, e);
    }
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java runtime has SHA-256", e);
    }
  }
}
