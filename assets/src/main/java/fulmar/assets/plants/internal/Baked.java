package fulmar.assets.plants.internal;

import fulmar.assets.internal.Packer;
import fulmar.assets.mesh.Image;
import fulmar.assets.plants.Species;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All that the renderer needs of one species, in one run of bytes that can be kept on disk. Its
 * pictures are already as the GPU wants them.
 */
public final class Baked {
  /** The sets of pictures. */
  public enum Sheet {
    /** Leaves and bark. */
    TEXTURES(Grown.LAYERS, Grown.TEXTURE_LEVELS),
    /** Each variant's {@link Impostor#colours}. */
    COLOURS(Species.VARIANTS, Impostor.LEVELS),
    /** Each variant's {@link Impostor#surfaces}. */
    SURFACES(Species.VARIANTS, Impostor.LEVELS);

    /** The pictures that one species has. */
    public final int layers;

    /** The mip levels of each. */
    public final int levels;

    Sheet(int layers, int levels) {
      this.layers = layers;
      this.levels = levels;
    }

    /** Returns the texels along a side of the first level, given those of an impostor's view. */
    public int size(int side) {
      return this == TEXTURES ? Grown.TEXTURE_SIZE : side * Impostor.VIEWS;
    }
  }

  /**
   * One variant, as little-endian floats.
   *
   * @param bounds the pivot's x and y, the radius and the height
   * @param vertices as {@link TreeMesh} has them
   * @param windows the left, top, width and height of each {@link Impostor.Window}
   */
  public record Variant(FloatBuffer bounds, FloatBuffer vertices, FloatBuffer windows) {
    /** Returns the number of quads. */
    public int quadCount() {
      return vertices.capacity() / (4 * TreeMesh.VERTEX_FLOATS);
    }
  }

  private final List<Variant> variants = new ArrayList<>();
  private final Map<Sheet, List<ByteBuffer>> levels = new EnumMap<>(Sheet.class);

  /** Reads what {@link #bake} gave, and keeps the array. */
  public Baked(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    while (variants.size() < Species.VARIANTS) {
      variants.add(
          new Variant(
              block(in).asFloatBuffer(), block(in).asFloatBuffer(), block(in).asFloatBuffer()));
    }
    for (Sheet sheet : Sheet.values()) {
      levels.put(sheet, Stream.generate(() -> block(in)).limit(sheet.levels).toList());
    }
  }

  /**
   * Grows a species and bakes its impostors, with views of {@code side} texels.
   *
   * @param encoder compresses one mip level of one picture
   */
  public static byte[] bake(Species species, int side, Function<Image, byte[]> encoder) {
    var grown = new Grown(species);
    var impostors = new ArrayList<Impostor>();
    var out = new Packer();
    for (int variant = 0; variant < Species.VARIANTS; variant++) {
      TreeMesh mesh = grown.mesh(variant);
      Impostor impostor = grown.bake(variant, side);
      impostors.add(impostor);
      float[] bounds = {mesh.pivot().x(), mesh.pivot().y(), mesh.radius(), mesh.top()};
      FloatBuffer windows = FloatBuffer.allocate(4 * impostor.windows().size());
      for (var window : impostor.windows()) {
        windows.put(window.left()).put(window.top()).put(window.width()).put(window.height());
      }
      putFloats(out, FloatBuffer.wrap(bounds));
      putFloats(out, mesh.vertices());
      putFloats(out, windows.flip());
    }
    putSheet(out, IntStream.range(0, Grown.LAYERS).mapToObj(grown::texture).toList(), encoder);
    putSheet(out, impostors.stream().map(Impostor::colours).toList(), encoder);
    putSheet(out, impostors.stream().map(Impostor::surfaces).toList(), encoder);
    ByteBuffer written = out.written();
    var bytes = new byte[written.remaining()];
    written.get(bytes);
    return bytes;
  }

  /** Returns the variants. */
  public List<Variant> variants() {
    return variants;
  }

  /** Returns one mip level of a sheet's pictures, encoded, one after another. */
  public ByteBuffer level(Sheet sheet, int level) {
    return Objects.requireNonNull(levels.get(sheet)).get(level).asReadOnlyBuffer();
  }

  private static ByteBuffer block(ByteBuffer in) {
    int length = in.getInt();
    in.position(in.position() + length);
    return in.slice(in.position() - length, length).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static void putFloats(Packer out, FloatBuffer floats) {
    out.putInt(floats.remaining() * Float.BYTES);
    while (floats.hasRemaining()) {
      out.putFloat(floats.get());
    }
  }

  private static void putSheet(
      Packer out, List<List<Image>> layers, Function<Image, byte[]> encoder) {
    for (int level = 0; level < layers.getFirst().size(); level++) {
      var encoded = new ArrayList<byte[]>();
      for (List<Image> mips : layers) {
        encoded.add(encoder.apply(mips.get(level)));
      }
      out.putInt(encoded.stream().mapToInt(bytes -> bytes.length).sum());
      encoded.forEach(bytes -> out.room(bytes.length).put(bytes));
    }
  }
}
