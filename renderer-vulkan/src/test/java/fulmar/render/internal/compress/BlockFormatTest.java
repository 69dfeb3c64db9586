package fulmar.render.internal.compress;

import static org.junit.jupiter.api.Assertions.assertEquals;

import fulmar.assets.content.Mods;
import fulmar.assets.mesh.Image;
import fulmar.assets.plants.Species;
import fulmar.assets.plants.internal.Grown;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Decodes blocks as the Khronos Data Format Specification lays them out. */
class BlockFormatTest {
  @ParameterizedTest
  @EnumSource(BlockFormat.class)
  void aSmoothPictureComesBackClosely(BlockFormat format) {
    // The sides are no multiple of four, so the last blocks overhang.
    var image = new Image(18, 10);
    for (int y = 0; y < image.height(); y++) {
      for (int x = 0; x < image.width(); x++) {
        image.set(x, y, 40 + 6 * x, 200 - 5 * x, 60 + 3 * x, 20 * y);
      }
    }
    Image back = decode(format, image);
    int channels =
        switch (format) {
          case BC4 -> 1;
          case BC5 -> 2;
          case BC1, BC1_SRGB -> 3;
          case BC3, BC3_SRGB -> 4;
        };
    for (int i = 0; i < image.width() * image.height() * channels; i++) {
      int x = i / channels % image.width();
      int y = i / channels / image.width();
      assertEquals(image.get(x, y, i % channels), back.get(x, y, i % channels), 6.0);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"fig", "spruce", "coconut-palm"})
  void aTreeKeepsItsCoverageAndItsColourAtEveryMipLevel(String name) {
    var grown = new Grown(Species.load(Mods.base()).get(name));
    for (List<Image> mips : List.of(grown.texture(0).subList(0, 5), grown.bake(0, 48).colours())) {
      double covered =
          (double) solidGreens(mips.getFirst()).getCount() / mips.getFirst().rgba().length;
      for (Image level : mips) {
        IntSummaryStatistics back = solidGreens(decode(BlockFormat.BC3_SRGB, level));
        String where = "at " + level.width() + " texels";
        assertEquals(solidGreens(level).getCount(), back.getCount(), where);
        assertEquals(1, back.getCount() / covered / level.rgba().length, 0.12, where);
        assertEquals(solidGreens(level).getAverage(), back.getAverage(), 2.5, where);
      }
    }
  }

  private static IntSummaryStatistics solidGreens(Image image) {
    return IntStream.range(0, image.width() * image.height())
        .filter(i -> image.get(i % image.width(), i / image.width(), 3) >= 128)
        .map(i -> image.get(i % image.width(), i / image.width(), 1))
        .summaryStatistics();
  }

  private static Image decode(BlockFormat format, Image image) {
    ByteBuffer blocks = ByteBuffer.wrap(format.encode(image)).order(ByteOrder.LITTLE_ENDIAN);
    var back = new Image(image.width(), image.height());
    boolean two = format != BlockFormat.BC4 && !format.name().startsWith("BC1");
    for (int top = 0; top < image.height(); top += 4) {
      for (int left = 0; left < image.width(); left += 4) {
        long first = blocks.getLong();
        long last = two ? blocks.getLong() : first;
        for (int i = 0; i < 16; i++) {
          int x = left + i % 4;
          int y = top + i / 4;
          if (x >= image.width() || y >= image.height()) {
            continue;
          }
          if (format == BlockFormat.BC4 || format == BlockFormat.BC5) {
            back.set(x, y, single(first, i), single(last, i), 0, 0);
          } else {
            back.set(
                x,
                y,
                colour(last, i, 11, 31),
                colour(last, i, 5, 63),
                colour(last, i, 0, 31),
                single(first, i));
          }
        }
      }
    }
    assertEquals(0, blocks.remaining());
    return back;
  }

  private static int colour(long block, int texel, int shift, int most) {
    double a = (block >> shift & most) * 255.0 / most;
    double b = (block >> (16 + shift) & most) * 255.0 / most;
    double[] palette = {a, b, (2 * a + b) / 3, (a + 2 * b) / 3};
    return (int) Math.round(palette[(int) (block >> (32 + 2 * texel) & 3)]);
  }

  private static int single(long block, int texel) {
    int a = (int) (block & 255);
    int b = (int) (block >> 8 & 255);
    int index = (int) (block >> (16 + 3 * texel) & 7);
    if (index < 2) {
      return index == 0 ? a : b;
    }
    if (a > b) {
      return Math.round(((8 - index) * a + (index - 1) * b) / 7f);
    }
    return index < 6 ? Math.round(((6 - index) * a + (index - 1) * b) / 5f) : 255 * (index - 6);
  }
}
