package fulmar.game.ui;

import fulmar.render.frame.UiQuads;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes shapes and glyphs, of a few quads each. Everything is in pixels. */
final class Brush {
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

  void fill(int x, int y, int width, int height, int rgba) {
    if (width > 0 && height > 0) {
      quads().rect(x, y, width, height, solidU, solidV, solidU, solidV, rgba);
    }
  }

  /** Edges are moved to whole pixels, so that they are sharp and the pieces meet exactly. */
  void rounded(float x, float y, float width, float height, float radius, int rgba) {
    int left = Math.round(x);
    int top = Math.round(y);
    int wide = Math.round(width);
    int high = Math.round(height);
    if (wide <= 0 || high <= 0) {
      return;
    }
    int r = Math.clamp(Math.round(radius), 0, Math.min(wide, high) / 2);
    fill(left, top + r, wide, high - 2 * r, rgba);
    if (r > 0) {
      fill(left + r, top, wide - 2 * r, r, rgba);
      fill(left + r, top + high - r, wide - 2 * r, r, rgba);
      corner(left, top, r, false, false, rgba);
      corner(left + wide - r, top, r, true, false, rgba);
      corner(left, top + high - r, r, false, true, rgba);
      corner(left + wide - r, top + high - r, r, true, true, rgba);
    }
  }

  /** The edge of the rectangle that {@link #rounded} would fill. */
  void outline(float x, float y, float width, float height, float radius, float stroke, int rgba) {
    int wide = Math.round(width);
    int high = Math.round(height);
    int half = Math.min(wide, high) / 2;
    if (half > 0) {
      int thickness = Math.clamp(Math.round(stroke), 1, half);
      int r = Math.clamp(Math.round(radius), thickness, half);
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

  void picture(int index, float x, float y, float width, float height, int rgba) {
    quads().picture(index, x, y, width, height, 0, 0, 1, 1, rgba);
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
    Glyph.Bitmap bitmap = glyph.bitmapFor(size);
    Sprite sprite = bitmap.sprite();
    if (sprite.width() == 0) {
      return;
    }
    float down = size / bitmap.size();
    float across = down / bitmap.widening();
    float pen = across == 1 ? Math.round(x) : x;
    // One clear texel all round keeps the edge pixels that a shifted or scaled quad would lose.
    quads()
        .rect(
            pen + (bitmap.left() - 1) * across,
            baseline - (bitmap.top() + 1) * down,
            (sprite.width() + 2) * across,
            (sprite.height() + 2) * down,
            (sprite.x() - 1) * uPerTexel,
            (sprite.y() - 1) * vPerTexel,
            (sprite.x() + sprite.width() + 1) * uPerTexel,
            (sprite.y() + sprite.height() + 1) * vPerTexel,
            rgba);
  }

  private void corner(int x, int y, int radius, boolean right, boolean bottom, int rgba) {
    Sprite sprite = atlas.corner(radius);
    float u0 = (sprite.x() + (right ? sprite.width() : 0)) * uPerTexel;
    float u1 = (sprite.x() + (right ? 0 : sprite.width())) * uPerTexel;
    float v0 = (sprite.y() + (bottom ? sprite.height() : 0)) * vPerTexel;
    float v1 = (sprite.y() + (bottom ? 0 : sprite.height())) * vPerTexel;
    quads().rect(x, y, radius, radius, u0, v0, u1, v1, rgba);
  }

  private UiQuads quads() {
    return Objects.requireNonNull(quads);
  }
}
