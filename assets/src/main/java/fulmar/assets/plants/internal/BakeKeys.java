package fulmar.assets.plants.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import fulmar.assets.plants.Species;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Names a {@link Baked} species by a hash of its looks and of the class files that bake it, so that
 * there is no version number to forget. Where it grows plays no part.
 */
public final class BakeKeys {
  /** What every name starts with. */
  public static final String PREFIX = "plant-";

  /** A class file names each class that it uses. */
  private static final Pattern USED =
      Pattern.compile("fulmar/assets/((plants/)?internal/[\\w$]+|plants/Species\\$(Shape|Form))");

  private static final int NAME_BYTES = 16;

  private final byte[] code;

  /** Reads the class files, with that of the class that encodes the pictures. */
  public BakeKeys(Class<?> encoder) {
    MessageDigest digest = digest();
    var seen = new HashSet<String>();
    gather(Baked.class.getName().replace('.', '/'), seen, digest);
    gather(encoder.getName().replace('.', '/'), seen, digest);
    code = digest.digest();
  }

  /** Returns a file name for a species that is baked with views of {@code side} texels. */
  public String name(Species species, int side) {
    MessageDigest digest = digest();
    digest.update(code);
    var looks = List.<Object>of(species.seed(), species.shape(), species.foliage(), side);
    byte[] hash = digest.digest(looks.toString().getBytes(UTF_8));
    return PREFIX + HexFormat.of().formatHex(hash, 0, NAME_BYTES) + ".bin";
  }

  private static void gather(String name, Set<String> seen, MessageDigest digest) {
    if (!seen.add(name)) {
      return;
    }
    try (InputStream in = BakeKeys.class.getResourceAsStream("/" + name + ".class")) {
      byte[] bytes = in == null ? new byte[0] : in.readAllBytes();
      digest.update(bytes);
      for (Matcher used = USED.matcher(new String(bytes, ISO_8859_1)); used.find(); ) {
        gather(used.group(), seen, digest);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read the game's own class " + name, e);
    }
  }

  private static MessageDigest digest() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java runtime has SHA-256", e);
    }
  }
}
