package fulmar.assets.aircraft.cockpit;

import static fulmar.assets.aircraft.cockpit.Joinery.at;

import fulmar.assets.mesh.MeshBuilder;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The well under a canopy: padded sills, walls with their ribs, a floor and two bulkheads. */
final class Tub {
  private static final int RINGS = 14;
  private static final float FOOTWELL = Room.PANEL - 0.4f;

  private final Joinery shop;
  private final Room room;

  Tub(Joinery shop) {
    this.shop = shop;
    room = shop.room;
  }

  void build() {
    var walls = new MeshBuilder().color(shop.style.lower());
    var sills = new Vector3fc[RINGS];
    var grid = new Vector3f[RINGS + 2][];
    for (int ring = 0; ring < RINGS; ring++) {
      float z = Room.PANEL - 0.02f + (room.back - Room.PANEL + 0.02f) * ring / (RINGS - 1);
      float y = room.y(room.hood(z).waist());
      sills[ring] = at(room.wall(y, z) + 0.012f, y, z);
      grid[ring + 2] = ring(room.wall(y, z), y, z);
    }
    float knees = room.brow - Room.PANEL_HEIGHT + 0.05f;
    grid[1] = ring(room.wall(knees, Room.PANEL), Math.min(knees, room.sill), Room.PANEL - 0.03f);
    grid[0] = ring(0.8f * room.wall(knees, Room.PANEL), knees - 0.15f, FOOTWELL);
    Joinery.sheet(walls, grid, at(0, room.sill, 0));
    Vector3f[] rear = grid[RINGS + 1];
    Vector3f deck = at(0, room.y(room.hull.section(room.along(room.back)).top()) + 0.1f, rear[0].z);
    walls.face(deck, rear[0], rear[2], rear[3], rear[4], rear[5]);
    Vector3f[] front = grid[0];
    walls.color(Joinery.BLACK).face(at(0, front[0].y, FOOTWELL), front[5], front[3], front[0]);
    Joinery.pipe(walls.color(Joinery.BLACK), 0.017f, sills);
    walls.color(shop.style.lower().times(1.25f));
    for (int ring = 2; ring < RINGS; ring += 3) {
      Vector3fc sill = sills[ring];
      float half = (sill.y() - room.floor) / 2 - 0.01f;
      Vector3f middle = at(sill.x() - 0.018f, room.floor + half, sill.z());
      Joinery.block(walls, middle, 0.012f, half, 0.011f, 0.004f);
    }
    Joinery.pair(shop.cloth, walls.build());
  }

  private Vector3f[] ring(float x, float top, float z) {
    float floor = room.floor;
    return new Vector3f[] {
      at(x + 0.035f, top - 0.002f, z),
      at(x + 0.002f, top, z),
      at(x, top - 0.02f, z),
      at(x, floor + 0.06f, z),
      at(x - 0.06f, floor, z),
      at(0, floor, z)
    };
  }
}
