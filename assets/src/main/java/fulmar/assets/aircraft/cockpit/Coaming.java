package fulmar.assets.aircraft.cockpit;

import static fulmar.assets.aircraft.cockpit.Joinery.at;

import fulmar.assets.aircraft.internal.Girth;
import fulmar.assets.mesh.Color;
import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The panel's face, the padded hood over it, and the glare shield that runs on to the glass. */
final class Coaming {
  private static final int LANES = 41;
  private static final int ROWS = 10;

  /** How far the hood stands out over the panel. */
  private static final float PEAK = 0.024f;

  private static final Color SHIELD = Color.srgb(0x38393b);

  private final Joinery shop;
  private final Room room;

  /** The exponent of the panel's top: a dome for one seat, and flatter the wider it is. */
  private final float squareness;

  Coaming(Joinery shop) {
    this.shop = shop;
    room = shop.room;
    squareness = room.tandem() ? 3.2f : 6;
  }

  void build() {
    float end = room.z(room.hull.z(room.foot));
    float deck = room.y(room.hull.section(room.foot).top()) - 0.004f;
    Vector3f[] brow = arch(Room.PANEL, room.brow);
    var grid = new Vector3f[ROWS][];
    grid[0] = Arrays.stream(brow).map(point -> at(0, 0, PEAK).add(point)).toArray(Vector3f[]::new);
    for (int row = 1; row < ROWS; row++) {
      float share = (row - 1f) / (ROWS - 2);
      float top = room.brow + (deck - room.brow) * share * (0.6f + 0.4f * share);
      grid[row] = arch(Room.PANEL + (end - Room.PANEL) * share, top);
    }
    Joinery.sheet(shop.cloth.color(SHIELD), grid, at(0, 2, Room.PANEL));
    var roll = new Vector3fc[LANES];
    Arrays.setAll(
        roll, lane -> at(0.985f * brow[lane].x, brow[lane].y - 0.009f, Room.PANEL + PEAK / 2));
    Joinery.pipe(shop.cloth.color(Joinery.BLACK), 0.014f, roll);
    face(brow);
    if (room.hull.canopy().isEmpty()) {
      shelf(grid);
    }
  }

  /** Closes the way down between the ends of the panel and the walls. */
  private void shelf(Vector3f[][] shield) {
    var deck = new Vector3f[ROWS - 1][];
    for (int row = 1; row < ROWS; row++) {
      Vector3f end = shield[row][0];
      float x = room.skin(end.y, end.z) + 1e-3f;
      deck[row - 1] = new Vector3f[] {at(-x, end.y, end.z), at(x, end.y, end.z)};
    }
    Joinery.sheet(shop.cloth.color(SHIELD), deck, at(0, 2, Room.PANEL));
    float x = deck[0][1].x;
    float deep = (deck[0][0].y - (room.brow - Room.PANEL_HEIGHT)) / 2;
    Vector3f middle = at(0, deck[0][0].y - deep, Room.PANEL - 0.024f);
    Joinery.block(shop.cloth.color(shop.style.lower()), middle, x, Math.abs(deep), 0.02f, 0.004f);
  }

  /** A section from left to right, which keeps within the glass. */
  private Vector3f[] arch(float z, float top) {
    boolean hooded = room.hull.canopy().isPresent();
    float low = Math.min(hooded ? room.y(room.hood(z).waist()) : room.shoulder, top - 0.012f);
    float half =
        hooded ? room.hood(z).halfWidth() / room.scale : Math.min(room.skin(low, z), room.widest());
    // Where the glass leans in, the ends fall away along it.
    float slope = hooded ? 1 : Math.clamp(room.skin(top, z) / (half + 1e-4f), 0.3f, 1);
    var arch = new Vector3f[LANES];
    for (int lane = 0; lane <= LANES / 2; lane++) {
      float round = Joinery.cos(180f * lane / (LANES - 1));
      float across = (float) StrictMath.pow(Math.max(round, 0), 2 / squareness);
      float up = Girth.arc(across, squareness);
      float y = low + (top - low) * up;
      float x = half * across * (1 + (slope - 1) * up);
      x = hooded ? x : Math.min(x, room.skin(y, z));
      // Lanes that meet would have no direction between them.
      x += 1e-4f * across;
      arch[lane] = at(-x, y, z);
      arch[LANES - 1 - lane] = at(x, y, z);
    }
    return arch;
  }

  private void face(Vector3f[] brow) {
    float foot = Math.min(room.brow - Room.PANEL_HEIGHT, brow[0].y - 0.02f);
    float edge = brow[LANES - 1].x;
    float wall =
        room.hull.canopy().isPresent()
            ? edge
            : Math.min(room.skin(foot, Room.PANEL), room.widest());
    var grid = new Vector3f[3][LANES];
    for (int lane = 0; lane < LANES; lane++) {
      Vector3f top = brow[lane];
      float x = wall * top.x / edge;
      float shade = Math.min(0.07f / (top.y - foot), 0.9f);
      grid[0][lane] = new Vector3f(top).sub(0, 0.003f, 0);
      grid[2][lane] = at(x, foot, Room.PANEL);
      grid[1][lane] = new Vector3f(top).lerp(grid[2][lane], shade);
    }
    int first = shop.cloth.vertexCount();
    for (int row = 0; row < grid.length; row++) {
      // The hood keeps the light from the top of the panel.
      shop.cloth.color(shop.style.panel().times(row == 0 ? 0.4f : 1));
      for (int lane = 0; lane < LANES; lane++) {
        int here = shop.cloth.vertex(grid[row][lane], Joinery.Z, 0, 0);
        if (here - first >= LANES && lane > 0) {
          shop.cloth.quad(here - 1, here, here - LANES, here - LANES - 1);
        }
      }
    }
    shop.cloth.color(Joinery.CHARCOAL);
    Joinery.block(shop.cloth, at(0, foot, Room.PANEL - 0.02f), wall, 0.014f, 0.036f, 0.012f);
  }
}
