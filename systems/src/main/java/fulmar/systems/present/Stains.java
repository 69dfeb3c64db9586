package fulmar.systems.present;

import fulmar.assets.mesh.Color;
import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.systems.present.internal.Ring;
import fulmar.systems.present.internal.Sheet;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The resource that lists what is painted on the land in this frame, and where it has burnt. It
 * starts each frame empty, so a PRESENT system adds its stains again every time. They follow the
 * ground and its grass exactly, and leave buildings and water alone. Nothing here allocates.
 *
 * {@snippet :
 * stains.ring(x, z, 20, 25, Color.WHITE);
 * stains.sheet(x, z, heading, 4, columns, rows).paint(column, row, dye, 0.5);
 * }
 */
public final class Stains {
  /** The most rings in a frame. Any more are left out. */
  public static final int MOST_RINGS = 16;

  /** The most sheets in a frame. Any more are left out. */
  public static final int MOST_SHEETS = 4;

  /** The most cells in a sheet. */
  public static final int MOST_CELLS = 128 * 128;

  private final Ring[] rings = Stream.generate(Ring::new).limit(MOST_RINGS).toArray(Ring[]::new);

  /** The last takes what is left out. */
  private final Sheet[] sheets =
      Stream.generate(Sheet::new).limit(MOST_SHEETS + 1).toArray(Sheet[]::new);

  private int ringCount;
  private int sheetCount;

  private Stains() {}

  /** The application's list. Ask for it before registering a system that adds to it. */
  public static Stains of(App app) {
    return app.resource(
        Stains.class,
        () -> {
          app.system("fulmar:clear-stains", Phase.PRESENT, Stains::clear);
          return new Stains();
        });
  }

  private static Body clear(Access access) {
    Stains stains = access.writesResource(Stains.class);
    return _ -> {
      stains.ringCount = 0;
      stains.sheetCount = 0;
    };
  }

  /** Paints the ground between two radii of a place, over what was painted before. */
  public void ring(double x, double z, double inner, double outer, Color colour) {
    if (ringCount < MOST_RINGS) {
      Ring ring = rings[ringCount++];
      ring.x = x;
      ring.z = z;
      ring.inner = (float) inner;
      ring.outer = (float) outer;
      ring.colour = colour;
    }
  }

  /** One of this frame's rings. Like its type, no part of the API. */
  public Ring ring(int index) {
    return rings[Objects.checkIndex(index, ringCount)];
  }

  /**
   * Lays a clean grid of square cells about a place. Columns count to the right of the heading, and
   * rows along it. Cells blend into their neighbours, with ragged edges.
   *
   * @param cell the metres along a cell's side
   * @throws IllegalArgumentException if it has no cells, or more than {@link #MOST_CELLS}
   */
  public Stains sheet(double x, double z, double heading, double cell, int columns, int rows) {
    if (columns < 1 || rows < 1 || (long) columns * rows > MOST_CELLS || !(cell > 0)) {
      throw new IllegalArgumentException(
          "A sheet needs from 1 to %d cells with a size, not %d by %d of %s m."
              .formatted(MOST_CELLS, columns, rows, cell));
    }
    sheetCount = Math.min(sheetCount + 1, sheets.length);
    sheets[sheetCount - 1].lay(x, z, heading, cell, columns, rows);
    return this;
  }

  /** One of this frame's sheets. Like its type, no part of the API. */
  public Sheet sheet(int index) {
    return sheets[Objects.checkIndex(index, sheets())];
  }

  /** Colours a cell of the latest sheet. It hides a share of the ground, from 0 to 1. */
  public Stains paint(int column, int row, Color colour, double cover) {
    latest().paint(column, row, colour, cover);
    return this;
  }

  /** Chars a cell of the latest sheet and its trees, and strews embers there. Both are shares. */
  public Stains burn(int column, int row, double charred, double embers) {
    latest().burn(column, row, charred, embers);
    return this;
  }

  private Sheet latest() {
    if (sheetCount == 0) {
      throw new IllegalStateException("There is no sheet in this frame yet. Lay one first.");
    }
    return sheets[sheetCount - 1];
  }

  /** The number of rings so far in this frame. */
  public int rings() {
    return ringCount;
  }

  /** The number of sheets so far in this frame. */
  public int sheets() {
    return Math.min(sheetCount, MOST_SHEETS);
  }
}
