package fulmar.game.ui;

import fulmar.render.frame.UiQuads;
import fulmar.systems.present.internal.Mark;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes shapes and glyphs, of one quad each. Everything is in pixels. */
final class Brush {
  private static final float THICKEST_RULE = 8;

  private final Atlas atlas;
  private final float uPerTexel;
  private final float vPerTexel;
  private final float solidU;
  private final float solidV;
  private @Nullable UiQuads quads;

  Brush(Atlas atlas) {
    this.atlas = atlas;
    uPerTexel = 1f / atlas.image.width();
    vPerTexel = 1f / atlas.image.height();
    Sprite solid = atlas.solid;
    solidU = (solid.x() + solid.width() / 2f) * uPerTexel;
    solidV = (solid.y() + solid.height() / 2f) * vPerTexel;
  }

  /** A colour with its opacity scaled by a share from 0 to 1. */
  static int fade(int rgba, float share) {
    return (rgba & ~0xFF) | Math.round((rgba & 0xFF) * share);
  }

  /** A colour with its opacity scaled by another's. */
  static int fadeLike(int rgba, int other) {
    return fade(rgba, (other & 0xFF) / 255f);
  }

  void paintInto(UiQuads target) {
    quads = target;
  }

  void rounded(float x, float y, float width, float height, float radius, int rgba) {
    gradient(x, y, width, height, radius, rgba, rgba, false);
  }

  /** Edges are moved to whole pixels, so that they are sharp. */
  void gradient(
      float x, float y, float width, float height, float radius, int rgba, int far, boolean down) {
    int wide = span(x, width, radius);
    int high = span(y, height, radius);
    if (wide > 0 && high > 0) {
      float r = radius >= 0.5f ? Math.min(radius, Math.min(wide, high) / 2f) : 0;
      quads().box(Math.round(x), Math.round(y), wide, high, r, rgba, far, down);
    }
  }

  /** Panels that abut meet exactly. Rules and discs keep their size wherever they lie. */
  private static int span(float start, float length, float radius) {
    boolean panel = radius == 0 && length > THICKEST_RULE;
    return panel ? Math.round(start + length) - Math.round(start) : Math.round(length);
  }

  /** The edge of the rectangle that {@link #rounded} would fill. */
  void outline(float x, float y, float width, float height, float radius, float stroke, int rgba) {
    int wide = Math.round(width);
    int high = Math.round(height);
    int half = Math.min(wide, high) / 2;
    if (half > 0) {
      int thickness = Math.clamp(Math.round(stroke), 1, half);
      float r = Math.clamp(radius, thickness, Math.min(wide, high) / 2f);
      quads().outline(Math.round(x), Math.round(y), wide, high, r, thickness, rgba);
    }
  }

  /** An arc with round ends. Angles run clockwise from up. */
  void arc(float x, float y, float radius, float stroke, float start, float sweep, int rgba) {
    quads().arc(x, y, radius, stroke, start, sweep, rgba);
  }

  void triangle(float x0, float y0, float x1, float y1, float x2, float y2, int rgba) {
    quads().triangle(x0, y0, x1, y1, x2, y2, rgba);
  }

  /** Draws the part of a picture that a mark's numbers name. */
  void picture(Mark mark, float x, float y, float width, float height, float radius) {
    float u = (float) (mark.numbers[1] - mark.numbers[3] / 2);
    float v = (float) (mark.numbers[2] - mark.numbers[4] / 2);
    quads()
        .picture(
            (int) mark.numbers[0],
            x,
            y,
            width,
            height,
            Math.min(radius, Math.min(width, height) / 2),
            withinHalfATurn(mark.values[3]),
            u,
            v,
            u + (float) mark.numbers[3],
            v + (float) mark.numbers[4],
            mark.colour);
  }

  /** Draws a shape with its origin at (x, y), turned about that, and fattened by some pixels. */
  void shape(Shape shape, float x, float y, float size, float turn, float spread, int rgba) {
    if (shape.width() > 0 && size > 0) {
      float across = (shape.left() + shape.width() / 2) * size;
      float down = (shape.top() + shape.height() / 2) * size;
      float cosine = turn == 0 ? 1 : (float) Math.cos(turn);
      float sine = turn == 0 ? 0 : (float) Math.sin(turn);
      quads()
          .path(
              atlas.firstPath + shape.offset(),
              x + cosine * across - sine * down,
              y + sine * across + cosine * down,
              shape.width() * shape.unitsInEm(),
              shape.height() * shape.unitsInEm(),
              size / shape.unitsInEm(),
              withinHalfATurn(turn),
              spread,
              rgba);
    }
  }

  /** Shaders' sines are accurate only there. */
  private static float withinHalfATurn(float angle) {
    return (float) (angle - Math.TAU * Math.rint(angle / Math.TAU));
  }

  /** The renderer antialiases a quad's own edges. */
  void line(float x0, float y0, float x1, float y1, float stroke, int rgba) {
    float length = (float) Math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0));
    if (length > 0 && stroke > 0) {
      float angle = (float) Math.atan2(y1 - y0, x1 - x0);
      float x = (x0 + x1) / 2;
      float y = (y0 + y1) / 2;
      quads().rotated(x, y, length, stroke, angle, solidU, solidV, solidU, solidV, rgba);
    }
  }

  /** Draws a glyph with the pen at x, on a baseline that is a whole pixel. */
  void glyph(Glyph glyph, float x, int baseline, float size, int rgba) {
    float pen = x + glyph.shift() * size;
    Glyph.Bitmap bitmap = glyph.bitmapFor(size);
    if (bitmap == null) {
      shape(glyph.shape(), pen, baseline, size, 0, 0, rgba);
      return;
    }
    Sprite sprite = bitmap.sprite();
    if (sprite.width() == 0) {
      return;
    }
    float across = 1f / Glyph.Bitmap.WIDENING;
    // One clear texel all round keeps the edge pixels that a shifted quad would lose.
    quads()
        .rect(
            pen + (bitmap.left() - 1) * across,
            baseline - (bitmap.top() + 1),
            (sprite.width() + 2) * across,
            sprite.height() + 2,
            (sprite.x() - 1) * uPerTexel,
            (sprite.y() - 1) * vPerTexel,
            (sprite.x() + sprite.width() + 1) * uPerTexel,
            (sprite.y() + sprite.height() + 1) * vPerTexel,
            rgba);
  }

  private UiQuads quads() {
    return Objects.requireNonNull(quads);
  }
}
