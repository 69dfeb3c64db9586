package fulmar.assets.plants.internal;

import fulmar.assets.internal.Packer;
import fulmar.assets.mesh.Image;
import fulmar.assets.plants.Species;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All that the renderer needs of one species, in one run of bytes that can be kept on disk. Most
 * texels are clear, so pictures stay packed until they are written out for the GPU.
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

  private static final int TEXEL_BYTES = 4;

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

  /** Grows a species and bakes its impostors, with views of {@code side} texels. */
  public static byte[] bake(Species species, int side) {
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
    putSheet(out, IntStream.range(0, Grown.LAYERS).mapToObj(grown::texture).toList());
    putSheet(out, impostors.stream().map(Impostor::colours).toList());
    putSheet(out, impostors.stream().map(Impostor::surfaces).toList());
    ByteBuffer written = out.written();
    var bytes = new byte[written.remaining()];
    written.get(bytes);
    return bytes;
  }

  /** Returns the variants. */
  public List<Variant> variants() {
    return variants;
  }

  /** Writes one row of a sheet's level over zeros. Rows are counted on through the layers. */
  public void unpack(Sheet sheet, int level, int row, ByteBuffer texels) {
    ByteBuffer runs = Objects.requireNonNull(levels.get(sheet)).get(level);
    int end = runs.getInt((row + 1) * Integer.BYTES);
    int to = 0;
    for (int from = runs.getInt(row * Integer.BYTES); from < end; ) {
      to += TEXEL_BYTES * runs.getChar(from);
      int length = TEXEL_BYTES * runs.getChar(from + Character.BYTES);
      from += 2 * Character.BYTES;
      texels.put(to, runs, from, length);
      from += length;
      to += length;
    }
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

  /** Each level is a table of where its rows start and end, and then those rows. */
  private static void putSheet(Packer out, List<List<Image>> layers) {
    for (int level = 0; level < layers.getFirst().size(); level++) {
      int size = layers.getFirst().get(level).width();
      int rows = size * layers.size();
      int start = out.putInt(0).room(0).position();
      out.room((rows + 1) * Integer.BYTES).position(start + (rows + 1) * Integer.BYTES);
      for (int row = 0; row <= rows; row++) {
        out.room(0).putInt(start + row * Integer.BYTES, out.room(0).position() - start);
        if (row < rows) {
          byte[] rgba = layers.get(row / size).get(level).rgba();
          putRuns(out, rgba, row % size * size, size);
        }
      }
      out.room(0).putInt(start - Integer.BYTES, out.room(0).position() - start);
    }
  }

  /** Each run is a count of clear texels, a count of others, and those others. */
  private static void putRuns(Packer out, byte[] rgba, int from, int count) {
    IntBuffer texels = ByteBuffer.wrap(rgba).asIntBuffer().limit(from + count);
    for (int at = from; at < texels.limit(); ) {
      int first = endOfRun(texels, at, true);
      int end = endOfRun(texels, first, false);
      out.room(2 * Character.BYTES + TEXEL_BYTES * (end - first))
          .putChar((char) (first - at))
          .putChar((char) (end - first))
          .put(rgba, TEXEL_BYTES * first, TEXEL_BYTES * (end - first));
      at = end;
    }
  }

  private static int endOfRun(IntBuffer texels, int from, boolean clear) {
    int end = from;
    while (end < texels.limit() && (texels.get(end) == 0) == clear) {
      end++;
    }
    return end;
  }
}
