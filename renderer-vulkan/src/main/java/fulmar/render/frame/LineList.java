package fulmar.render.frame;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.joml.Vector3fc;

/** The debug lines of one frame. Later ones cover earlier ones. */
public final class LineList {
  /** The most lines in one frame. Further ones are left out. */
  public static final int CAPACITY = 16384;

  /** The size of a line: two ends, a width, a colour, and whether depth is tested. */
  public static final int BYTES = 36;

  private final ByteBuffer lines =
      ByteBuffer.allocate(CAPACITY * BYTES).order(ByteOrder.nativeOrder());

  LineList() {}

  /**
   * Adds a line between two points that are relative to the camera.
   *
   * @param width in pixels of a picture 1,080 high
   * @param rgba sRGB, as {@code 0xRRGGBBAA}
   * @param depthTested whether the scene can hide it
   */
  public void add(Vector3fc from, Vector3fc to, float width, int rgba, boolean depthTested) {
    if (lines.hasRemaining()) {
      lines.putFloat(from.x()).putFloat(from.y()).putFloat(from.z());
      lines.putFloat(to.x()).putFloat(to.y()).putFloat(to.z());
      lines.putFloat(width).putInt(rgba).putInt(depthTested ? 1 : 0);
    }
  }

  /** Returns the number of lines. */
  public int count() {
    return lines.position() / BYTES;
  }

  /** Copies the lines to the start of a buffer. */
  public void copyTo(ByteBuffer target) {
    target.put(0, lines, 0, lines.position());
  }

  /** Removes them all. */
  public void clear() {
    lines.clear();
  }
}
