package fulmar.render.internal.pass.particle;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;

import fulmar.render.internal.device.DiskCache;
import fulmar.render.internal.device.Texture;
import fulmar.render.internal.device.TextureSpec;
import fulmar.render.internal.pass.PassSetup;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.zip.CRC32;

/** The array texture of {@code sprite.glsl}: the {@link Puff}s, and then a grain that tiles. */
final class Puffs {
  private static final int BILLOWS = 4;
  private static final int WISPS = 2;
  private static final int SPRAYS = 2;
  private static final int GRAIN = BILLOWS + WISPS + SPRAYS;
  private static final int SIZE = Puff.SIZE;
  private static final int ROW_BYTES = 4 * SIZE;
  private static final int PICTURE_BYTES = ROW_BYTES * SIZE;

  /** Smaller levels would smear a puff out to the edges of its picture. */
  private static final int LEVELS = 5;

  private static final String CACHED = "puffs-";

  private Puffs() {}

  static Texture texture(PassSetup setup) {
    DiskCache cache = setup.device().diskCache();
    String name = CACHED + Long.toHexString(codeChecksum());
    byte[] kept = cache.read(name);
    byte[] texels = kept.length > 0 ? kept : paint();
    if (kept.length == 0) {
      cache.write(name, texels);
      cache.trim(CACHED, 4L * texels.length);
    }
    return setup
        .resources()
        .texture(
            TextureSpec.of(VK_FORMAT_R8G8B8A8_UNORM, SIZE, SIZE)
                .withLayers(GRAIN + 1)
                .withMips(LEVELS),
            4,
            (row, out) -> out.put(texels, row * ROW_BYTES, ROW_BYTES));
  }

  private static byte[] paint() {
    byte[] texels = new byte[(GRAIN + 1) * PICTURE_BYTES];
    for (int i = 0; i < GRAIN; i++) {
      Puff puff = i < BILLOWS ? Puff.billow(i) : i < BILLOWS + WISPS ? Puff.wisp(i) : Puff.spray(i);
      puff.write(texels, i * PICTURE_BYTES);
    }
    // Two slow fields push the pictures about, and two finer ones tear at them.
    grain(texels, 0, 4, 2);
    grain(texels, 1, 4, 2);
    grain(texels, 2, 4, 4);
    grain(texels, 3, 8, 4);
    return texels;
  }

  /** Fills one channel with octaves of gradient noise. */
  private static void grain(byte[] texels, int channel, int firstCells, int octaves) {
    var random = new SplittableRandom(channel);
    float[] sum = new float[SIZE * SIZE];
    float weight = 0.75f;
    for (int cells = firstCells; cells < firstCells << octaves; cells *= 2) {
      double[] slopes = random.doubles(2L * cells * cells, -1, 1).toArray();
      for (int y = 0; y < SIZE; y++) {
        for (int x = 0; x < SIZE; x++) {
          sum[y * SIZE + x] +=
              weight * noise(slopes, cells, (float) x * cells / SIZE, (float) y * cells / SIZE);
        }
      }
      weight *= 0.58f;
    }
    for (int i = 0; i < sum.length; i++) {
      texels[GRAIN * PICTURE_BYTES + 4 * i + channel] = Puff.unorm(0.5f + sum[i]);
    }
  }

  private static float noise(double[] slopes, int cells, float x, float y) {
    double sum = 0;
    for (int corner = 0; corner < 4; corner++) {
      int column = (int) x + (corner & 1);
      int row = (int) y + (corner >> 1);
      int at = 2 * ((row % cells) * cells + (column % cells));
      double rise = slopes[at] * (x - column) + slopes[at + 1] * (y - row);
      sum += rise * ease(1 - Math.abs(x - column)) * ease(1 - Math.abs(y - row));
    }
    return (float) sum;
  }

  private static float ease(float t) {
    return t * t * (3 - 2 * t);
  }

  private static long codeChecksum() {
    var crc = new CRC32();
    for (Class<?> type : List.of(Puff.class, Puffs.class)) {
      try (InputStream in = type.getResourceAsStream(type.getSimpleName() + ".class")) {
        crc.update(Objects.requireNonNull(in).readAllBytes());
      } catch (IOException e) {
        throw new UncheckedIOException("Cannot read the code of " + type.getName(), e);
      }
    }
    return crc.getValue();
  }
}
