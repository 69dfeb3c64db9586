package fulmar.systems.navigation.internal;

import fulmar.assets.airports.Airport;
import fulmar.assets.chart.Projection;
import fulmar.systems.navigation.ChartPicture;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Theme;

/** A window on the canvas that shows a part of the chart, with north up. Nothing here allocates. */
public final class ChartView {
  /** The chart's own colours, as {@code 0xRRGGBBAA}. */
  public static final int PAPER = 0xFBF8EEFF;

  public static final int FIELD_INK = 0x8E1F63FF;

  private static final int OPEN_SEA = 0xDFECEFFF;
  private static final float ROUNDING = 12;

  private final ChartPicture picture;
  private float left;
  private float top;
  private float width = 1;
  private float height = 1;
  private double east;
  private double south;
  private double scale = 1;

  public ChartView(ChartPicture picture) {
    this.picture = picture;
  }

  /** Sets the window. */
  public void frame(float x, float y, float wide, float high) {
    left = x;
    top = y;
    width = wide;
    height = high;
  }

  /** Puts a place in the middle, at so many metres to a canvas unit. */
  public void look(double x, double z, double metresInUnit) {
    east = x;
    south = z;
    scale = metresInUnit;
  }

  /** Shows all of the chart. */
  public void lookAtAll() {
    Projection sheet = picture.projection();
    look(sheet.x(sheet.width() / 2.0), sheet.z(sheet.height() / 2.0), widestScale());
  }

  /** The scale at which the whole chart just fits. */
  public double widestScale() {
    Projection sheet = picture.projection();
    return sheet.width() * sheet.metresPerPixel() / Math.min(width, height);
  }

  public double scale() {
    return scale;
  }

  public double east() {
    return east;
  }

  public double south() {
    return south;
  }

  public float left() {
    return left;
  }

  public float top() {
    return top;
  }

  public float width() {
    return width;
  }

  public float height() {
    return height;
  }

  /** Where an east position is on the canvas. */
  public float x(double worldX) {
    return left + width / 2 + (float) ((worldX - east) / scale);
  }

  /** Where a south position is. */
  public float y(double worldZ) {
    return top + height / 2 + (float) ((worldZ - south) / scale);
  }

  public double worldX(float x) {
    return east + (x - left - width / 2) * scale;
  }

  public double worldZ(float y) {
    return south + (y - top - height / 2) * scale;
  }

  /** Whether a box about a point of the canvas is wholly in the window. */
  public boolean shows(float x, float y, float halfWidth, float halfHeight) {
    return x - halfWidth >= left
        && x + halfWidth <= left + width
        && y - halfHeight >= top
        && y + halfHeight <= top + height;
  }

  /** Draws the chart, and open sea where it ends. */
  public void paint(Canvas canvas) {
    canvas.colour(OPEN_SEA).rectangle(left, top, width, height, ROUNDING);
    Projection sheet = picture.projection();
    float west = x(sheet.west());
    float north = y(sheet.north());
    float side = (float) (sheet.width() * sheet.metresPerPixel() / scale);
    // Just inside the sea's edge, so that the two never differ by a pixel.
    float x = Math.max(left + 1, west);
    float y = Math.max(top + 1, north);
    float wide = Math.min(left + width - 1, west + side) - x;
    float high = Math.min(top + height - 1, north + side) - y;
    if (wide > 2 * ROUNDING && high > 2 * ROUNDING) {
      float u = (x + wide / 2 - west) / side;
      float v = (y + high / 2 - north) / side;
      canvas
          .colour(Theme.TEXT)
          .picture(picture.index(), x, y, wide, high, ROUNDING, u, v, wide / side, high / side, 0);
    }
  }

  /** Strokes as much of a line on the canvas as is in the window (Liang and Barsky's clipping). */
  public void line(Canvas canvas, float x0, float y0, float x1, float y1, float stroke) {
    float across = x1 - x0;
    float down = y1 - y0;
    float from = 0;
    float to = 1;
    for (int edge = 0; edge < 4; edge++) {
      float outwards = (edge < 2 ? across : down) * (edge % 2 == 0 ? -1 : 1);
      float inside = edge < 2 ? x0 - left : y0 - top;
      float room = (edge % 2 == 0 ? inside : (edge < 2 ? width : height) - inside) - stroke / 2;
      if (outwards < 0) {
        from = Math.max(from, room / outwards);
      } else if (outwards > 0) {
        to = Math.min(to, room / outwards);
      } else if (room < 0) {
        return;
      }
    }
    if (from < to) {
      canvas.line(x0 + from * across, y0 + from * down, x0 + to * across, y0 + to * down, stroke);
    }
  }

  /** Draws a field's sign, which is a disc of this radius. */
  public static void sign(Canvas canvas, Airport field, float x, float y, float radius, int ink) {
    canvas.colour(PAPER).disc(x, y, radius + 2);
    canvas.colour(ink).disc(x, y, radius);
    Icon icon = field.kind() == Airport.Kind.AIRPORT ? Icon.PLANE : Icon.ANCHOR;
    canvas.colour(PAPER).icon(icon, x, y, 1.45f * radius);
  }
}
