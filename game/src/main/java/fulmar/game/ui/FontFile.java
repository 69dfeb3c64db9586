package fulmar.game.ui;

import fulmar.assets.chart.Font;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.freetype.FT_Bitmap;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FT_GlyphSlot;
import org.lwjgl.util.freetype.FT_Matrix;
import org.lwjgl.util.freetype.FT_Outline;
import org.lwjgl.util.freetype.FT_Vector;
import org.lwjgl.util.freetype.FreeType;

/** One weight of Noto Sans, open in FreeType while the atlas is baked or a chart is lettered. */
final class FontFile implements AutoCloseable {
  static final String REGULAR = "Medium";
  static final String BOLD = "Bold";

  /** One, in FreeType's two kinds of fixed point. */
  private static final int PIXEL = 64;

  private static final int UNIT = 0x10000;

  /** A character's curves about its pen position, and its advance, in ems. */
  record Letter(Outline outline, float advance) {}

  private final ByteBuffer file;
  private final long library;
  private final FT_Face face;
  private final FT_GlyphSlot slot;
  private int currentSize;

  FontFile(String weight) {
    byte[] bytes = read("/fonts/ttf/NotoSansSC/NotoSansSC-" + weight + ".ttf");
    file = MemoryUtil.memAlloc(bytes.length).put(0, bytes);
    try (MemoryStack stack = MemoryStack.stackPush()) {
      PointerBuffer out = stack.mallocPointer(1);
      check(FreeType.FT_Init_FreeType(out));
      library = out.get(0);
      check(FreeType.FT_New_Memory_Face(library, file, 0, out));
      face = FT_Face.create(out.get(0));
    }
    slot = Objects.requireNonNull(face.glyph());
  }

  boolean has(int codePoint) {
    return FreeType.FT_Get_Char_Index(face, codePoint) != 0;
  }

  /** The advance in ems. */
  float advance(int codePoint) {
    check(FreeType.FT_Load_Char(face, codePoint, FreeType.FT_LOAD_NO_SCALE));
    return slot.advance().x() / (float) face.units_per_EM();
  }

  Letter letter(int codePoint) {
    float advance = advance(codePoint);
    Outline outline = new Outline();
    FT_Outline source = slot.outline();
    int first = 0;
    for (int contour = 0; contour < source.n_contours(); contour++) {
      int end = source.contours().get(contour) + 1;
      trace(source.points().address(), source.tags(), first, end - first, outline);
      first = end;
    }
    return new Letter(outline, advance);
  }

  /** In TrueType, a point on the curve is implied midway between two control points. */
  private void trace(long points, ByteBuffer tags, int first, int count, Outline outline) {
    float em = face.units_per_EM();
    for (int i = 0; i <= count; i++) {
      int here = first + i % count;
      int next = first + (i + 1) % count;
      float x = FT_Vector.nx(points + (long) here * FT_Vector.SIZEOF) / em;
      float y = -FT_Vector.ny(points + (long) here * FT_Vector.SIZEOF) / em;
      float nextX = FT_Vector.nx(points + (long) next * FT_Vector.SIZEOF) / em;
      float nextY = -FT_Vector.ny(points + (long) next * FT_Vector.SIZEOF) / em;
      boolean control = (tags.get(here) & FreeType.FT_CURVE_TAG_ON) == 0;
      if ((tags.get(next) & FreeType.FT_CURVE_TAG_ON) == 0) {
        nextX = control ? (x + nextX) / 2 : x;
        nextY = control ? (y + nextY) / 2 : y;
        if (!control && i > 0) {
          continue;
        }
      }
      if (control && i > 0) {
        outline.curve(x, y, nextX, nextY);
      } else {
        outline.to(nextX, nextY);
      }
    }
    outline.close();
  }

  /** Bakes a small glyph, fitted to pixel rows. */
  Glyph.Bitmap render(int codePoint, int size, Sheet sheet) {
    if (size != currentSize) {
      check(FreeType.FT_Set_Pixel_Sizes(face, size * Glyph.Bitmap.WIDENING, size));
      currentSize = size;
    }
    int flags = FreeType.FT_LOAD_RENDER | FreeType.FT_LOAD_TARGET_LIGHT;
    check(FreeType.FT_Load_Char(face, codePoint, flags));
    FT_Bitmap bitmap = slot.bitmap();
    Sprite sprite = sheet.reserve(bitmap.width(), bitmap.rows());
    int pitch = bitmap.pitch();
    ByteBuffer rows = bitmap.buffer(pitch * sprite.height());
    for (int y = 0; rows != null && y < sprite.height(); y++) {
      for (int x = 0; x < sprite.width(); x++) {
        sheet.set(sprite, x, y, rows.get(y * pitch + x));
      }
    }
    return new Glyph.Bitmap(sprite, slot.bitmap_left(), slot.bitmap_top(), size);
  }

  /** Draws a glyph of any size at any place, unhinted, and leaning by a slope. */
  void draw(int codePoint, double size, double lean, double x, double baseline, Font.Paper paper) {
    int column = (int) Math.floor(x);
    int row = (int) Math.ceil(baseline);
    currentSize = 0;
    check(FreeType.FT_Set_Char_Size(face, 0, Math.max(PIXEL, Math.round(size * PIXEL)), 0, 0));
    try (MemoryStack stack = MemoryStack.stackPush()) {
      FreeType.FT_Set_Transform(
          face,
          FT_Matrix.malloc(stack).set(UNIT, Math.round(lean * UNIT), 0, UNIT),
          FT_Vector.malloc(stack)
              .set(Math.round((x - column) * PIXEL), Math.round((row - baseline) * PIXEL)));
      check(
          FreeType.FT_Load_Char(
              face, codePoint, FreeType.FT_LOAD_RENDER | FreeType.FT_LOAD_NO_HINTING));
    } finally {
      FreeType.FT_Set_Transform(face, null, null);
    }
    FT_Bitmap bitmap = slot.bitmap();
    int pitch = bitmap.pitch();
    ByteBuffer rows = bitmap.buffer(pitch * bitmap.rows());
    for (int down = 0; rows != null && down < bitmap.rows(); down++) {
      for (int across = 0; across < bitmap.width(); across++) {
        double coverage = Byte.toUnsignedInt(rows.get(down * pitch + across)) / 255.0;
        paper.cover(column + slot.bitmap_left() + across, row - slot.bitmap_top() + down, coverage);
      }
    }
  }

  @Override
  public void close() {
    FreeType.FT_Done_FreeType(library);
    MemoryUtil.memFree(file);
  }

  private static byte[] read(String resource) {
    try (InputStream stream = FontFile.class.getResourceAsStream(resource)) {
      if (stream == null) {
        throw new IllegalStateException(
            "The font "
                + resource
                + " is not on the class path. Build or download the game again.");
      }
      return stream.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException("The font " + resource + " cannot be read.", e);
    }
  }

  private static void check(int error) {
    if (error != 0) {
      throw new IllegalStateException("FreeType cannot read the game's font: error " + error + ".");
    }
  }
}
