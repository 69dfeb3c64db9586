package fulmar.render.frame;

import java.nio.ByteBuffer;

/**
 * Quads, each a piece of the atlas or one antialiased shape, drawn over the scene in the order they
 * were added.
 *
 * <p>Positions are pixels from the top left corner of the picture, and uv runs from 0 to 1 from the
 * top left of the scenery's atlas. A colour is {@code 0xRRGGBBAA}: sRGB with straight alpha, as in
 * CSS, and blended as there. It multiplies the atlas, whose alpha is straight too; a plain shape
 * samples an opaque white texel. Quads beyond {@link #CAPACITY}, and any that is not finite, are
 * left out.
 */
public final class UiQuads {
  /** The most quads in one frame. */
  public static final int CAPACITY = 16_384;

  /**
   * The 32-bit words of one quad: centre, half size, four measures, angle, colour, kind, detail.
   */
  public static final int WORDS = 12;

  /** The kind whose measures are a box of the atlas. */
  public static final int SPRITE = 0;

  /** The kind whose measures are radius, half stroke, and the sine and cosine of half the sweep. */
  public static final int ARC = 1;

  /** The kind whose measures are corner radius and stroke. */
  public static final int OUTLINE = 2;

  /** The kind that stands on the quad's lower edge, and whose measure is its apex's x. */
  public static final int TRIANGLE = 3;

  /** The kind whose measures are corner radius, 1 if it fades downwards, and a colour's halves. */
  public static final int BOX = 4;

  /** The kind whose measures and detail are those of {@link #path}. */
  public static final int PATH = 5;

  /**
   * The kind whose measures are a box of the scenery's first picture, whose angle turns the picture
   * and not the quad, and whose detail is its corner radius. The other pictures' kinds follow.
   */
  public static final int PICTURE = 6;

  /** The width of an atlas that holds paths. */
  public static final int PATH_ROW = 4096;

  /** A triangle that is no higher than this is not seen. */
  private static final float FLAT_PIXELS = 0.01f;

  private final int[] words = new int[CAPACITY * WORDS];
  private int count;

  UiQuads() {}

  /** Adds an upright rectangle whose top left corner is at (x, y). */
  public void rect(
      float x,
      float y,
      float width,
      float height,
      float u0,
      float v0,
      float u1,
      float v1,
      int rgba) {
    rotated(x + width / 2, y + height / 2, width, height, 0, u0, v0, u1, v1, rgba);
  }

  /** Adds a rectangle turned clockwise about its centre by an angle in radians. */
  public void rotated(
      float centreX,
      float centreY,
      float width,
      float height,
      float angle,
      float u0,
      float v0,
      float u1,
      float v1,
      int rgba) {
    add(SPRITE, centreX, centreY, width / 2, height / 2, angle, u0, v0, u1, v1, rgba);
  }

  /** Adds an upright part of one of the scenery's pictures, with its top left corner at (x, y). */
  public void picture(
      int index,
      float x,
      float y,
      float width,
      float height,
      float u0,
      float v0,
      float u1,
      float v1,
      int rgba) {
    picture(index, x, y, width, height, 0, 0, u0, v0, u1, v1, rgba);
  }

  /** Adds part of a picture with rounded corners, turned clockwise within its upright quad. */
  public void picture(
      int index,
      float x,
      float y,
      float width,
      float height,
      float radius,
      float turn,
      float u0,
      float v0,
      float u1,
      float v1,
      int rgba) {
    float across = width / 2;
    float down = height / 2;
    if (index >= 0
        && add(PICTURE + index, x + across, y + down, across, down, turn, u0, v0, u1, v1, rgba)) {
      detail(radius);
    }
  }

  /** Adds a filled rounded rectangle that fades to a second colour at its right or its bottom. */
  public void box(
      float x, float y, float width, float height, float radius, int rgba, int far, boolean down) {
    float high = far >>> 16;
    float low = far & 0xFFFF;
    float way = down ? 1 : 0;
    add(BOX, x + width / 2, y + height / 2, width / 2, height / 2, 0, radius, way, high, low, rgba);
  }

  /**
   * Adds a shape that the atlas holds as curves. Each pixel is covered by the share of its area
   * that lies inside them, so the shape is sharp at any size.
   *
   * <p>A path is a run of opaque texels, each a number of 24 bits with red highest: the number of
   * its level bands, their height, each band's start from the path's own, and the last one's end. A
   * band lists the quadratic curves that reach into it, none of which turns back in y, as three
   * points of 12 bits of x over 12 of y. The path's own units start at its top left corner.
   *
   * @param address the path's first texel, counted along rows of {@link #PATH_ROW}
   * @param width in the path's units, as is the height
   * @param scale the pixels in one of those units
   * @param spread how many pixels fatter it is all round
   */
  public void path(
      int address,
      float centreX,
      float centreY,
      float width,
      float height,
      float scale,
      float angle,
      float spread,
      int rgba) {
    float u = width / 2;
    float v = height / 2;
    float across = u * scale + spread;
    float down = v * scale + spread;
    if (add(PATH, centreX, centreY, across, down, angle, u, v, 1 / scale, spread, rgba)) {
      detail(address);
    }
  }

  private void detail(float detail) {
    words[count * WORDS - 1] = Float.floatToRawIntBits(detail);
  }

  /** Returns the index of the picture that a quad shows, or -1 if it shows none. */
  public int pictureOf(int quad) {
    return Math.max(-1, words[quad * WORDS + 10] - PICTURE);
  }

  /** Tells whether a quad is a {@link #path}. */
  public boolean isPath(int quad) {
    return words[quad * WORDS + 10] == PATH;
  }

  /** Returns a quad's area in pixels. */
  public float area(int quad) {
    float halfWidth = Float.intBitsToFloat(words[quad * WORDS + 2]);
    return Math.abs(4 * halfWidth * Float.intBitsToFloat(words[quad * WORDS + 3]));
  }

  /** Adds an arc with round ends about (x, y). Angles are radians, clockwise from up. */
  public void arc(
      float x, float y, float radius, float stroke, float start, float sweep, int rgba) {
    float reach = radius + stroke / 2;
    double half = Math.min(Math.abs(sweep) / 2.0, Math.PI);
    // A whole ring's ends meet exactly, so that no pixel lies past them.
    float sine = half == Math.PI ? 0 : (float) Math.sin(half);
    float cosine = (float) Math.cos(half);
    // Shaders' sines are accurate only within half a turn.
    float middle = (float) Math.IEEEremainder(start + sweep / 2, Math.TAU);
    if (stroke > 0 && reach > 0) {
      add(ARC, x, y, reach, reach, middle, radius, stroke / 2, sine, cosine, rgba);
    }
  }

  /** Adds a stroke along the inside of a rounded rectangle whose top left corner is at (x, y). */
  public void outline(
      float x, float y, float width, float height, float radius, float stroke, int rgba) {
    add(
        OUTLINE,
        x + width / 2,
        y + height / 2,
        width / 2,
        height / 2,
        0,
        radius,
        stroke,
        0,
        0,
        rgba);
  }

  /** Adds a filled triangle, of either winding. */
  public void triangle(float x0, float y0, float x1, float y1, float x2, float y2, int rgba) {
    // Only over the longest side is the apex sure to lie within the quad.
    float first = squared(x1 - x0, y1 - y0);
    float second = squared(x2 - x1, y2 - y1);
    float third = squared(x0 - x2, y0 - y2);
    if (first >= second && first >= third) {
      onBase(x0, y0, x1, y1, x2, y2, rgba);
    } else if (second >= third) {
      onBase(x1, y1, x2, y2, x0, y0, rgba);
    } else {
      onBase(x2, y2, x0, y0, x1, y1, rgba);
    }
  }

  private void onBase(float x0, float y0, float x1, float y1, float apexX, float apexY, int rgba) {
    float base = (float) Math.sqrt(squared(x1 - x0, y1 - y0));
    float cosine = (x1 - x0) / base;
    float sine = (y1 - y0) / base;
    float middleX = (x0 + x1) / 2;
    float middleY = (y0 + y1) / 2;
    float apex = (apexX - middleX) * cosine + (apexY - middleY) * sine;
    float height = (apexX - middleX) * sine - (apexY - middleY) * cosine;
    if (Math.abs(height) > FLAT_PIXELS) {
      float side = Math.signum(height);
      float angle = (float) Math.atan2(side * sine, side * cosine);
      float x = middleX + sine * height / 2;
      float y = middleY - cosine * height / 2;
      add(TRIANGLE, x, y, base / 2, side * height / 2, angle, side * apex, 0, 0, 0, rgba);
    }
  }

  private static float squared(float x, float y) {
    return x * x + y * y;
  }

  private boolean add(
      int kind,
      float x,
      float y,
      float halfWidth,
      float halfHeight,
      float angle,
      float a,
      float b,
      float c,
      float d,
      int rgba) {
    // What a GPU makes of a corner that is no number is undefined.
    if (count == CAPACITY
        || !Float.isFinite(x + y + halfWidth + halfHeight + angle + a + b + c + d)) {
      return false;
    }
    int at = count++ * WORDS;
    words[at] = Float.floatToRawIntBits(x);
    words[at + 1] = Float.floatToRawIntBits(y);
    words[at + 2] = Float.floatToRawIntBits(halfWidth);
    words[at + 3] = Float.floatToRawIntBits(halfHeight);
    words[at + 4] = Float.floatToRawIntBits(a);
    words[at + 5] = Float.floatToRawIntBits(b);
    words[at + 6] = Float.floatToRawIntBits(c);
    words[at + 7] = Float.floatToRawIntBits(d);
    words[at + 8] = Float.floatToRawIntBits(angle);
    words[at + 9] = rgba;
    words[at + 10] = kind;
    words[at + 11] = 0;
    return true;
  }

  /** Returns the number of quads. */
  public int count() {
    return count;
  }

  /** Copies the quads, {@link #WORDS} words each, to the start of a buffer. */
  public void copyTo(ByteBuffer target) {
    for (int i = 0; i < count * WORDS; i++) {
      target.putInt(i * Integer.BYTES, words[i]);
    }
  }

  /** Removes every quad. */
  public void clear() {
    count = 0;
  }
}
