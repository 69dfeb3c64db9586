package fulmar.assets.internal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.util.SplittableRandom;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;

class GridWorkTest {
  @Test
  void aBlurIsTheMeanOfTheSquareAroundEachSample() {
    var random = new SplittableRandom(1);
    var field = new Field(new Grid(0, 0, 150), 1);
    for (int i = 0; i < field.values.length; i++) {
      field.values[i] = random.nextFloat();
    }

    try (var workers = new Workers(3)) {
      Field blurred = field.blurred(workers, 2);
      for (int i = 0; i < field.values.length; i++) {
        double sum = 0;
        for (int near = 0; near < 25; near++) {
          sum += field.at(i % field.side + near % 5 - 2, i / field.side + near / 5 - 2);
        }
        assertEquals(sum / 25, blurred.values[i], 1e-5);
      }
    }
  }

  @Test
  void arraysComeBackFromTheirPackingAndEvenStretchesShrink() {
    var floats = new float[100_001];
    var bytes = new byte[100_001];
    var random = new SplittableRandom(2);
    for (int i = 0; i < 40; i++) {
      floats[random.nextInt(floats.length)] = random.nextFloat();
      bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
    }
    floats[100_000] = -0f;
    ByteBuffer packed = new Packer().putAll(floats).putAll(bytes).putInt(7).written();
    var floatsBack = new float[floats.length];
    var bytesBack = new byte[bytes.length];

    assertTrue(packed.remaining() < 50_000);
    var in = new Unpacker(packed);
    in.getAll(floatsBack);
    in.getAll(bytesBack);
    assertArrayEquals(floats, floatsBack);
    assertArrayEquals(bytes, bytesBack);
    assertEquals(7, in.getInt());
  }

  @Test
  void theFirstRowsFailureIsToldOnAnyNumberOfThreads() {
    for (int threads : new int[] {1, 2, 7}) {
      try (var workers = new Workers(threads)) {
        IntConsumer job =
            row -> {
              if (row % 100 == 37) {
                throw new IllegalStateException("row " + row);
              }
            };

        assertEquals(
            "row 37",
            assertThrows(IllegalStateException.class, () -> workers.rows(5000, job)).getMessage());
      }
    }
  }
}
