package fulmar.assets.world;

import static java.nio.charset.StandardCharsets.UTF_8;

import fulmar.assets.structures.Prop;
import fulmar.assets.terrain.Layer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/** Digests worlds and recipes. */
final class Fingerprint {
  private static final int BYTES = 16;

  private final MessageDigest digest;

  Fingerprint() {
    try {
      digest = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java runtime has SHA-256", e);
    }
  }

  static String of(Landscape landscape) {
    var print = new Fingerprint();
    FloatBuffer heights = landscape.terrain().heightSamples();
    ByteBuffer bytes = ByteBuffer.allocate(heights.remaining() * Float.BYTES);
    bytes.asFloatBuffer().put(heights);
    print.add(bytes);
    Stream.of(Layer.values()).forEach(layer -> print.add(landscape.terrain().layerSamples(layer)));
    bytes = ByteBuffer.allocate(landscape.forest().byteSize());
    landscape.forest().write(bytes);
    print.add(bytes.flip());
    Stream.of(landscape.roads(), landscape.yards(), landscape.buildings())
        .flatMap(List::stream)
        .forEach(print::add);
    Stream<Prop> afloat = landscape.ships().stream().flatMap(ship -> ship.props().stream());
    for (Prop prop : Stream.concat(landscape.props().stream(), afloat).toList()) {
      print.add(List.of(prop.model().name(), prop.x(), prop.y(), prop.z(), prop.heading()));
    }
    return print.finish();
  }

  Fingerprint add(ByteBuffer bytes) {
    digest.update(bytes);
    return this;
  }

  /** Adds plain data, by its text: records and lists, with no array or other class in them. */
  Fingerprint add(Object data) {
    digest.update(data.toString().getBytes(UTF_8));
    return this;
  }

  String finish() {
    return HexFormat.of().formatHex(digest.digest(), 0, BYTES);
  }
}
