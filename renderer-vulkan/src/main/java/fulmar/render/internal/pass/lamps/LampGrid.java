package fulmar.render.internal.pass.lamps;

import fulmar.assets.lamps.Luminaire;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/** The landscape's lamps that cast light, listed by the squares of ground that they reach. */
public final class LampGrid {
  /** A square's side in metres, unless that would take more than {@link #MOST_CELLS} each way. */
  private static final double CELL = 32;

  private static final int MOST_CELLS = 1024;

  /** A square's count has one byte. */
  private static final int MOST_IN_A_CELL = 255;

  /** The lux under which white paint is, at night, as bright as in sunlight. */
  private static final double WHITE_LUX = 16;

  /** A lamp's light has halved at this share of its reach. */
  static final double CORE = 1 / 6.0;

  private static final int WORD_BYTES = 16;

  final double west;
  final double north;
  final double cell;
  final int columns;
  final int rows;

  private final Luminaire[] lamps;
  private final int[] starts;
  private final int[] members;

  /** Sorts them. Around the edge, the squares are empty. */
  public LampGrid(List<Luminaire> all) {
    lamps =
        all.stream()
            .filter(lamp -> lamp.candela() > 0 && lamp.reach() > 0)
            .toArray(Luminaire[]::new);
    double left = Stream.of(lamps).mapToDouble(lamp -> lamp.x() - lamp.reach()).min().orElse(0);
    double right = Stream.of(lamps).mapToDouble(lamp -> lamp.x() + lamp.reach()).max().orElse(0);
    double top = Stream.of(lamps).mapToDouble(lamp -> lamp.z() - lamp.reach()).min().orElse(0);
    double bottom = Stream.of(lamps).mapToDouble(lamp -> lamp.z() + lamp.reach()).max().orElse(0);
    cell = Math.max(CELL, Math.max(right - left, bottom - top) / MOST_CELLS);
    west = left - cell;
    north = top - cell;
    // Whole multiples halve evenly, which keeps the map's coarser levels in place.
    columns = Math.ceilDiv((int) ((right - left) / cell) + 3, 32) * 32;
    rows = Math.ceilDiv((int) ((bottom - top) / cell) + 3, 32) * 32;

    // A counting sort: each entry is first its square's end, and is counted down to its start.
    starts = new int[columns * rows + 1];
    for (Luminaire lamp : lamps) {
      eachCell(lamp, at -> starts[at]++);
    }
    for (int i = 1; i < starts.length; i++) {
      starts[i] += starts[i - 1];
    }
    members = new int[starts[columns * rows]];
    for (int i = 0; i < lamps.length; i++) {
      int member = i;
      eachCell(lamps[i], at -> members[--starts[at]] = member);
    }
  }

  private void eachCell(Luminaire lamp, IntConsumer action) {
    double x = (lamp.x() - west) / cell;
    double z = (lamp.z() - north) / cell;
    double reach = lamp.reach() / cell;
    for (int row = (int) (z - reach); row <= (int) (z + reach); row++) {
      for (int column = (int) (x - reach); column <= (int) (x + reach); column++) {
        double across = Math.clamp(x, column, column + 1) - x;
        double down = Math.clamp(z, row, row + 1) - z;
        if (across * across + down * down < reach * reach) {
          action.accept(row * columns + column);
        }
      }
    }
  }

  /** Returns how bright a lamp makes white paint that is close by. */
  static double strength(Luminaire lamp) {
    double core = CORE * lamp.reach();
    return lamp.candela() / (core * core * WHITE_LUX);
  }

  int count(int at) {
    return Math.min(starts[at + 1] - starts[at], MOST_IN_A_CELL);
  }

  Luminaire member(int at, int index) {
    return lamps[members[starts[at] + index]];
  }

  /** Returns the size of what {@link #write} writes. */
  public int bytes() {
    return (headWords() + 2 * members.length) * WORD_BYTES;
  }

  private int headWords() {
    return columns * rows / 4;
  }

  /** Writes where each square's lamps start, and then each square's own copies of them. */
  public void write(ByteBuffer out) {
    for (int at = 0; at < columns * rows; at++) {
      out.putInt((headWords() + 2 * starts[at]) << 8 | count(at));
    }
    for (int member : members) {
      Luminaire lamp = lamps[member];
      float strength = (float) strength(lamp);
      Vector3fc aim = lamp.aim();
      out.putFloat((float) (lamp.x() - west)).putFloat((float) lamp.y());
      out.putFloat((float) (lamp.z() - north)).putFloat(1 / (lamp.reach() * lamp.reach()));
      half(strength * lamp.color().red(), strength * lamp.color().green(), out);
      half(strength * lamp.color().blue(), 0, out);
      half(aim.x(), aim.y(), out);
      half(aim.z(), LampRecords.edge(lamp.spread()), out);
    }
  }

  private static void half(float low, float high, ByteBuffer out) {
    out.putShort(Float.floatToFloat16(low)).putShort(Float.floatToFloat16(high));
  }

  /** Writes the grid's part of the frame's block: where the camera is on it, and its size. */
  public void writePlace(Vector3dc camera, ByteBuffer out) {
    LampRecords.put(
        (float) (camera.x() - west),
        (float) camera.y(),
        (float) (camera.z() - north),
        (float) (1 / cell),
        out);
    out.putInt(columns).putInt(rows);
  }
}
