package fulmar.systems.present;

import fulmar.ecs.App;
import java.util.Arrays;
import java.util.Objects;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The resource on which PRESENT systems draw debug lines in the world, afresh each frame. It
 * allocates only when a frame has more lines than any before.
 *
 * {@snippet :
 * lines.pen(0xFF4020FF).arrow(position, ahead).depthTested(false).sphere(target, 5);
 * }
 */
public final class Lines {
  /** The most lines in a frame. Further ones are left out. */
  public static final int CAPACITY = 16384;

  private static final float USUAL_WIDTH = 2;
  private static final int CIRCLE_SIDES = 32;

  /** The length of an arrow's head as a share of its own, and the head's half width over that. */
  private static final double HEAD = 0.2;

  private static final double BARB = 0.4;

  private final Vector3d start = new Vector3d();
  private final Vector3d end = new Vector3d();
  private final Vector3d along = new Vector3d();
  private final Vector3d across = new Vector3d();
  private double[] ends = {};
  private int[] colours = {};
  private float[] widths = {};
  private boolean[] tested = {};
  private int count;
  private int penColour = -1;
  private float penWidth = USUAL_WIDTH;
  private boolean penTested = true;

  private Lines() {}

  /** The application's lines. */
  public static Lines of(App app) {
    return app.resource(Lines.class, Lines::new);
  }

  /**
   * Starts drawing in a colour, sRGB as {@code 0xRRGGBBAA}: 2 wide, and depth-tested. Call it
   * first, so that no other system's style carries over.
   */
  public Lines pen(int rgba) {
    penColour = rgba;
    return width(USUAL_WIDTH).depthTested(true);
  }

  /** Sets the width, in the units of the {@link Canvas}. No line is thinner than a pixel. */
  public Lines width(float units) {
    penWidth = units;
    return this;
  }

  /** Sets whether the scene can hide the lines. */
  public Lines depthTested(boolean hideable) {
    penTested = hideable;
    return this;
  }

  /** Draws a line. */
  public Lines line(Vector3dc from, Vector3dc to) {
    return line(from.x(), from.y(), from.z(), to.x(), to.y(), to.z());
  }

  /** Draws a line, unless an end is infinite or not a number. */
  public Lines line(double x0, double y0, double z0, double x1, double y1, double z1) {
    if (count == CAPACITY || !Double.isFinite(x0 + y0 + z0 + x1 + y1 + z1)) {
      return this;
    }
    if (count == colours.length) {
      grow(Math.max(256, 2 * count));
    }
    int at = 6 * count;
    ends[at] = x0;
    ends[at + 1] = y0;
    ends[at + 2] = z0;
    ends[at + 3] = x1;
    ends[at + 4] = y1;
    ends[at + 5] = z1;
    colours[count] = penColour;
    widths[count] = penWidth;
    tested[count++] = penTested;
    return this;
  }

  private void grow(int lines) {
    ends = Arrays.copyOf(ends, 6 * lines);
    colours = Arrays.copyOf(colours, lines);
    widths = Arrays.copyOf(widths, lines);
    tested = Arrays.copyOf(tested, lines);
  }

  /** Draws a line with a head of four barbs. One of no length is left out. */
  public Lines arrow(Vector3dc from, Vector3dc to) {
    double head = HEAD * to.sub(from, along).length();
    if (!(head > 0)) {
      return this;
    }
    along.normalize();
    boolean upright = Math.abs(along.y) > 0.9;
    along.cross(upright ? 1 : 0, upright ? 0 : 1, 0, across).normalize(BARB * head);
    for (int barb = 0; barb < 4; barb++) {
      line(to, start.set(to).fma(-head, along).add(across.cross(along)));
    }
    return line(from, to);
  }

  /** Draws the twelve edges of a box, which has a size along each of its own axes. */
  public Lines box(Vector3dc centre, Quaternionfc orientation, double x, double y, double z) {
    for (int corner = 0; corner < 8; corner++) {
      for (int axis = 1; axis < 8; axis *= 2) {
        if ((corner & axis) == 0) {
          orientation.transform(corner(corner, start).mul(x, y, z)).add(centre);
          orientation.transform(corner(corner | axis, end).mul(x, y, z)).add(centre);
          line(start, end);
        }
      }
    }
    return this;
  }

  private static Vector3d corner(int bits, Vector3d into) {
    return into.set((bits & 1) - 0.5, ((bits >> 1) & 1) - 0.5, (bits >> 2) - 0.5);
  }

  /** Draws a sphere, as a circle round each of the world's axes. */
  public Lines sphere(Vector3dc centre, double radius) {
    for (int axis = 0; axis < 3; axis++) {
      for (int side = 0; side < CIRCLE_SIDES; side++) {
        line(
            onCircle(axis, side, start).mul(radius).add(centre),
            onCircle(axis, side + 1, end).mul(radius).add(centre));
      }
    }
    return this;
  }

  private static Vector3d onCircle(int axis, int step, Vector3d into) {
    double angle = Math.TAU * step / CIRCLE_SIDES;
    return into.zero()
        .setComponent((axis + 1) % 3, Math.cos(angle))
        .setComponent((axis + 2) % 3, Math.sin(angle));
  }

  /** The number of lines drawn in this frame. Shapes count as their lines. */
  public int count() {
    return count;
  }

  /** Copies where a line starts to {@code into}, and returns that. */
  public Vector3d startOf(int line, Vector3d into) {
    return point(6 * Objects.checkIndex(line, count), into);
  }

  /** Copies where a line ends to {@code into}, and returns that. */
  public Vector3d endOf(int line, Vector3d into) {
    return point(6 * Objects.checkIndex(line, count) + 3, into);
  }

  private Vector3d point(int at, Vector3d into) {
    return into.set(ends[at], ends[at + 1], ends[at + 2]);
  }

  /** A line's colour. */
  public int colourOf(int line) {
    return colours[Objects.checkIndex(line, count)];
  }

  /** A line's width. */
  public float widthOf(int line) {
    return widths[Objects.checkIndex(line, count)];
  }

  /** Whether the scene can hide a line. */
  public boolean isDepthTested(int line) {
    return tested[Objects.checkIndex(line, count)];
  }

  void clear() {
    count = 0;
  }
}
